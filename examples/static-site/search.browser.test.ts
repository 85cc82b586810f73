import { execFileSync } from 'node:child_process';
import axe from 'axe-core';
import { chromium } from 'playwright-core';
import { preview } from 'vite';
import { expect, onTestFinished, test } from 'vitest';

test('the built site searches with its server gone', async () => {
  const server = await preview({ root: import.meta.dirname, preview: { host: '127.0.0.1', port: 0 } });
  const browser = await chromium.launch({ executablePath: String(execFileSync('which', ['chromium'])).trim() });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(server.resolvedUrls.local[0]);
  const first = page.getByRole('listitem').first();
  await page.getByRole('searchbox').fill('checksu');
  expect(await first.locator('mark').textContent()).toBe('checksummed');
  await server.close();

  await page.getByRole('searchbox').fill('mispellings');
  expect(await first.getByRole('link').getAttribute('href')).toBe('pages/searching.html#misspellings');
  await page.getByRole('searchbox').fill('offsets');
  expect(await first.textContent()).toContain('<b>tags</b>');
  await page.evaluate(axe.source);
  expect((await page.evaluate('axe.run()')).violations).toEqual([]);
});
