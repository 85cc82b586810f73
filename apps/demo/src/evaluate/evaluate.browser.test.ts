import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { eventually, expectAccessible, useSite } from '../testing/site.ts';

const site = useSite();
const bm25Scores = (page) => page.locator('.bars [data-tone=bm25] > :last-child').allTextContents();
const load = (page, name, text) =>
  page.getByLabel('Load a file').setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

test('a hit that is marked relevant is scored, and remembered', async () => {
  const page = await site.visit({ q: 'error code 502', method: 'bm25' });
  await page.getByRole('button', { name: 'Mark relevant' }).nth(2).click();
  await page.getByRole('link', { name: 'Evaluate' }).click();
  await page.reload();
  // One answer in third place: nDCG is 1 / log2(4).
  await eventually(() => bm25Scores(page)).toEqual(['0.500', '1.000', '0.100']);
  expect(await page.locator('.curve circle').count()).toBe(11);
  expect(await page.locator('.curve circle').first().textContent()).toBe('0.500 at alpha 0');
  await expectAccessible(page);
});

test('labels are loaded from a file, name files too, and can be taken away', async () => {
  const page = await site.visit({ view: 'evaluate' });
  await expectAccessible(page);
  await load(page, 'wrong.json', '[{ "question": "tent" }]');
  expect(await page.getByRole('alert').textContent()).toMatch(/^wrong.json, item 1: The query or its relevant ids/);

  await load(page, 'mine.csv', 'query,relevant\nSKU-12345,help-centre/products.md\n"tent, small",missing.md\n');
  await eventually(() => bm25Scores(page)).toEqual(['0.500', '0.500', '0.050']);
  await page.getByText('No search returned 1 label, such as missing.md').waitFor();

  await page.getByRole('button', { name: 'Remove tent, small' }).dblclick();
  await eventually(() => bm25Scores(page)).toEqual(['1.000', '1.000', '0.100']);
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('Download').click()]);
  const saved = JSON.parse(await readFile(await download.path(), 'utf8'));
  expect(saved).toEqual({ query: 'SKU-12345', relevant: { 'help-centre/products.md': 1 } });
});
