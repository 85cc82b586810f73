import { expect, test } from 'vitest';
import { expectAccessible, useSite } from '../testing/site.ts';

const env = { HYBRID_ADMIN_KEY: 'an-admin-key-for-this-test', HYBRID_SEARCH_KEY: 'a-search-key-for-this-test' };
const site = useSite({ empty: true, args: ['--model', 'none'], env });

test('a keyed server asks for its key, and the key stays out of the address and the code', async () => {
  await site.index.upload('otters.md', 'Otters hold hands.');
  const page = await site.visit({ q: 'otters' });
  const enter = async (key) => {
    await page.getByLabel('Key').fill(key);
    await page.keyboard.press('Enter');
  };
  await enter('not the key');
  expect(await page.getByRole('alert').textContent()).toBe('The server does not accept that key.');
  await expectAccessible(page);
  await enter(env.HYBRID_SEARCH_KEY);
  await page.locator('.snippet').waitFor();

  await page.reload();
  await page.getByRole('button', { name: 'Copy as code' }).click();
  const code = await page.locator('pre').textContent();
  expect(code).toContain('process.env.HYBRID_KEY');
  expect(code + page.url()).not.toContain(env.HYBRID_SEARCH_KEY);
  await page.keyboard.press('Escape');

  await page.getByRole('link', { name: 'Compare' }).click();
  await page.getByRole('heading', { name: 'This index has no model' }).waitFor();
  await page.getByRole('button', { name: 'Forget key' }).click();
  await page.getByRole('heading', { name: 'This server needs a key' }).waitFor();
});
