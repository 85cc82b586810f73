import { expect, test } from 'vitest';
import { eventually, expectAccessible, useSite } from '../testing/site.ts';

const site = useSite();
const q = 'How do I get my money back?';

const column = (page, name) => page.getByRole('region', { name, exact: true });

/** The column comes to show what the server answers to these options, scores and all. */
async function expectColumn(page, name, options) {
  const { hits } = await site.index.search(q, { typos: true, ...options });
  const digits = hits[0].score < 0.1 ? 4 : 3;
  const rows = hits.flatMap(({ document, score }) => [document.location.headings.at(-1), score.toFixed(digits)]);
  await eventually(() => column(page, name).locator('b, .score').allTextContents()).toEqual(rows);
  return hits.map(({ id }) => id);
}

test('the three methods stand side by side, joined by lines', async () => {
  const page = await site.visit({ view: 'compare', q });
  const keyword = await expectColumn(page, 'BM25', { method: 'bm25' });
  await expectColumn(page, 'Vector', { method: 'vector' });
  const fused = await expectColumn(page, 'Hybrid', {});

  const ends = await page
    .locator('.lines[data-tone=bm25] path')
    .evaluateAll((paths) => paths.map((path) => [0, 99].map((at) => Math.floor(path.getPointAtLength(at).y))));
  expect(ends).toEqual(fused.flatMap((id, row) => (keyword.includes(id) ? [[keyword.indexOf(id), row]] : [])));
  await expectAccessible(page);
});

test('every control re-ranks', async () => {
  const page = await site.visit({ view: 'compare', q });
  const expectFusion = (fusion, more) => expectColumn(page, 'Hybrid', { method: 'hybrid', fusion, ...more });
  await page.getByRole('slider', { name: 'Alpha' }).fill('0');
  await expectFusion({ type: 'blend', alpha: 0 });
  await page.getByRole('slider', { name: 'Alpha' }).fill('0.8');
  await page.getByLabel('Scaling').selectOption('z-score');
  await expectFusion({ type: 'blend', alpha: 0.8, normalize: 'z-score' });

  await page.getByRole('radio', { name: 'RRF' }).check();
  await page.getByRole('slider', { name: 'k', exact: true }).fill('5');
  await page.getByRole('slider', { name: 'Vector weight' }).fill('2');
  await expectFusion({ type: 'rrf', k: 5, weights: [1, 2] });
  await page.getByRole('checkbox', { name: 'Reranker' }).check();
  await page.reload();
  await expectFusion({ type: 'rrf', k: 5, weights: [1, 2] }, { rerank: true });
});

test("a hit opens into its score's parts, which add up", async () => {
  const page = await site.visit({ view: 'compare', q: 'error code 502' });
  await column(page, 'Hybrid').getByRole('link').first().click();
  await page.locator('.score-picture').waitFor();
  const cells = (n) => page.locator(`.score-picture li:not(.inner) > :nth-child(${n})`).allTextContents();
  expect(await cells(1)).toEqual(expect.arrayContaining(['Keywords', 'Meaning', 'Score']));
  const values = (await cells(3)).map(Number);
  const total = values.pop();
  expect(values.reduce((sum, value) => sum + value)).toBeCloseTo(total, 2);
  await expectAccessible(page);
});
