import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { eventually, expectAccessible, useSite } from '../testing/site.ts';

const site = useSite();
const titles = (page) => page.getByRole('list', { name: 'Results' }).getByRole('heading').allTextContents();
const firstTitle = (page) => eventually(async () => (await titles(page))[0]);

test('an example is one click away, and shows its route', async () => {
  const page = await site.visit();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'error code 502' }).click();
  await firstTitle(page).toBe('Checkout errors › 502 Bad gateway');
  const route = page.getByRole('region', { name: 'Route' });
  expect(await route.textContent()).toMatch(/^Keywords first.*keyword [\d.]+ ms/);
  expect(await route.locator('mark').allTextContents()).toEqual(['502']);
  expect(await page.locator('.snippet').first().locator('mark').allTextContents()).toEqual(['Error', 'code', '502']);
  await expectAccessible(page);
});

test('the keyboard alone searches, opens a document and comes back', async () => {
  const page = await site.visit();
  await page.getByRole('searchbox').waitFor();
  await eventually(async () => {
    await page.keyboard.press('/');
    return page.locator('input:focus').count();
  }).toBe(1);
  await page.keyboard.type('groundsh');
  await firstTitle(page).toBe('Products › Ridge groundsheet');
  const focused = () => page.evaluate(() => document.activeElement.textContent);
  for (let tabs = 0; tabs < 30 && !(await focused()).startsWith('Products ›'); tabs++) await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  expect(await page.getByRole('dialog').locator('pre').textContent()).toContain('SKU-12346. Protects the floor');
  await page.getByRole('navigation', { name: 'In the same file' }).waitFor();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await eventually(focused).toBe('Products › Ridge groundsheet');
});

test('facets and pages live in the address', async () => {
  const page = await site.visit({ q: 'order card token error days', method: 'bm25' });
  const { hits } = await site.index.search('order card token error days', { method: 'bm25', offset: 10 });
  await page.getByRole('button', { name: 'Next' }).click();
  await eventually(() => titles(page)).toEqual(hits.map(({ document }) => document.title));

  await page.getByRole('checkbox', { name: 'Payments 3' }).check();
  await firstTitle(page).toMatch(/^Paying/);
  await page.reload();
  expect(await page.getByRole('checkbox', { name: 'Payments 3' }).isChecked()).toBe(true);
  expect((await titles(page)).filter((title) => !title.startsWith('Paying'))).toEqual([]);
  await page.goBack();
  await page.getByText('Page 2 of').waitFor();
});

test('an answer that comes after a later one is not shown', async () => {
  const page = await site.visit();
  // Holds back the answer itself, as cancelling a request cannot undo one that has already arrived.
  await page.evaluate(() => {
    const real = window.fetch;
    window.fetch = async (url, init) => {
      if (!init.body?.includes('SKU-12345')) return real(url, init);
      const body = await (await real(url, { ...init, signal: null })).json();
      await new Promise((release) => Object.assign(window, { release }));
      return { ok: true, json: async () => body };
    };
  });
  await page.getByRole('searchbox').fill('SKU-12345');
  await page.waitForFunction(() => 'release' in window);
  await page.getByRole('searchbox').fill('RFC 7519');
  await firstTitle(page).toBe('The partner API › Access tokens');
  await page.evaluate('release(), new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))');
  expect((await titles(page))[0]).toBe('The partner API › Access tokens');
});

test('no hits and no server each say so', async () => {
  const page = await site.visit({ q: 'zzqqxx', method: 'bm25' });
  await page.getByRole('heading', { name: 'Nothing found' }).waitFor();
  await page.route('**/search*', (route) => route.abort());
  await page.getByRole('searchbox').fill('tent');
  expect(await page.getByRole('alert').textContent()).toContain('Check that the server is running');
  await expectAccessible(page);
  await page.unrouteAll();
  await page.getByRole('button', { name: 'Try again' }).click();
  await firstTitle(page).toMatch(/tent$/);
});

test('the copied code runs, whatever the query holds', async () => {
  const page = await site.visit({ q: `SKU-12345 it's "$HOME" \`pwd\` \\` });
  await page.getByRole('button', { name: 'Copy as code' }).click();
  const copy = async (language) => {
    await page.getByRole('radio', { name: language }).check();
    await page.getByRole('button', { name: 'Copy', exact: true }).click();
    await page.getByText('Copied.').waitFor();
    return page.evaluate(() => navigator.clipboard.readText());
  };
  const run = async (...command) => (await promisify(execFile)(...command, { cwd: import.meta.dirname })).stdout;
  const tent = 'help-centre/products.md#ridge-two-person-tent';
  expect(await run(process.execPath, ['--input-type=module', '-e', await copy('TypeScript')])).toContain(tent);
  const { hits, route } = JSON.parse(await run('sh', ['-c', await copy('curl')]));
  expect([hits[0].id, route.identifiers[0].text]).toEqual([tent, 'SKU-12345']);
});
