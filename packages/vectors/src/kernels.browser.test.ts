import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import { type Browser, chromium, type Page } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { VectorIndex } from '../dist/index.js';
import { naiveRanking, recallOf } from './testing/naive.ts';

const ORIGIN = 'http://localhost';
const BUILDS = { '/vectors/': '../dist/', '/core/': '../../core/dist/' };
const PAGE = `<script type="importmap">{ "imports": { "@hybrid/core": "/core/index.js" } }</script>
<script type="module">import { VectorIndex } from '/vectors/index.js'; window.VectorIndex = VectorIndex;</script>`;

let browser: Browser;
let page: Page;

beforeAll(async () => {
  const executablePath = execFileSync('which', [process.env.CHROMIUM ?? 'chromium'], { encoding: 'utf8' }).trim();
  browser = await chromium.launch({ executablePath });
  page = await browser.newPage();
  // Every request is answered from here, so there is no server.
  await page.route('**/*', (route) => {
    const { pathname } = new URL(route.request().url());
    const [prefix, folder] = Object.entries(BUILDS).find(([prefix]) => pathname.startsWith(prefix)) ?? [];
    if (!prefix) return route.fulfill({ contentType: 'text/html', body: PAGE });
    return route.fulfill({ path: fileURLToPath(new URL(pathname.replace(prefix, folder), import.meta.url)) });
  });
  await page.goto(ORIGIN);
});

afterAll(() => browser?.close());

/** Runs on both sides, so it uses nothing from outside itself. */
function exercise(Index, { metric, dimensions, count }) {
  let state = 1;
  const next = () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2 ** 30 - 0.8;
  };
  const vectors = Array.from({ length: count + 3 }, () => Float32Array.from({ length: dimensions }, next));
  const queries = vectors.splice(count);
  const built = new Index({ dimensions, metric });
  built.upsert(vectors.map((vector, i) => ({ id: `v${i}`, vector })));
  built.delete(['v0']);
  const bytes = built.save();
  const index = Index.load(bytes);
  const hits = queries.map((query) => ({ exact: index.search(query, { exact: true }), quick: index.search(query) }));
  return { vectors, queries, bytes, hits };
}

test.each([
  { metric: 'cosine', dimensions: 3, count: 100 },
  { metric: 'dot', dimensions: 8191, count: 100 },
  { metric: 'euclidean', dimensions: 129, count: 9000 },
  { metric: 'cosine', dimensions: 384, count: 9000 },
])('Chromium gives the hits and bytes that Node gives, by $metric in $dimensions dimensions', async (setup) => {
  const { vectors, queries, bytes, hits } = exercise(VectorIndex, setup);
  const found = await page.evaluate(`(async () => {
    const { hits, bytes } = (${exercise})(VectorIndex, ${JSON.stringify(setup)});
    return { hits, digest: [...new Uint8Array(await crypto.subtle.digest('SHA-256', bytes))] };
  })()`);
  expect(found).toEqual({ hits, digest: [...createHash('sha256').update(bytes).digest()] });
  const entries = vectors.map((vector, i) => [`v${i}`, [vector]]).slice(1);
  for (const [i, query] of queries.entries()) {
    expect(recallOf(found.hits[i].exact, naiveRanking(setup.metric, entries, query), 10)).toBe(1);
  }
});

test('one page holds two thousand small indexes', async () => {
  const right = await page.evaluate(() => {
    const indexes = Array.from({ length: 2000 }, () => new window.VectorIndex({ dimensions: 2, metric: 'dot' }));
    for (const [i, index] of indexes.entries()) index.upsert([{ id: 'a', vector: [i, 0] }]);
    return indexes.filter((index, i) => index.search([1, 1])[0].score === i).length;
  });
  expect(right).toBe(2000);
});
