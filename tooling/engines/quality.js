// Compares each engine's ranking with the embedded index's on BEIR collections, and times its searches.
// node tooling/engines/quality.js <folder of remembered vectors> <collection>... [--on opensearch,chroma]
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { engineAt } from '@hybrid/engines';
import { compare, readBeir, runQueries } from '@hybrid/eval';
import { HybridIndex } from '@hybrid/search';
import { withRememberedEmbedder } from '../bench/dist/data/remembered-embedder.js';
import { chosen, testServer } from './servers/index.js';
import { percentile } from './timing.js';

const MODEL = 'Xenova/all-MiniLM-L6-v2';
const TOLERANCE = 0.01;

const on = { type: 'string', default: 'opensearch,elasticsearch,weaviate,chroma' };
const { values, positionals } = parseArgs({ options: { on }, allowPositionals: true });
const [vectors, ...folders] = positionals;

async function measure(search, queries) {
  const times = [];
  const timed = async (query, { limit }) => {
    const start = performance.now();
    return search(query, { limit }).finally(() => times.push(performance.now() - start));
  };
  const run = await runQueries({ search: timed }, queries, { limit: 10 });
  const ndcg = compare({ run }, queries, { metrics: ['ndcg@10'] }).methods.run['ndcg@10'];
  return {
    ndcg,
    text: `nDCG@10 ${ndcg.toFixed(4)}, median ${percentile(times, 50)} ms, p95 ${percentile(times, 95)} ms`,
  };
}

async function compareOn(name, url, folder, embedder) {
  const { documents, queries } = await readBeir(folder);
  const report = (what, text) => console.log(`${basename(folder)}, ${what}: ${text}`);
  const all = [];
  for await (const document of documents()) all.push(document);
  const local = await HybridIndex.open({ embedder });
  await local.upsert(all);
  const base = await measure((...args) => local.search(...args), queries);
  report('embedded', base.text);

  const engine = await engineAt(url, { name: `quality_${basename(folder).replace(/\W/g, '_')}` });
  const remote = await HybridIndex.open({ engine, embedder });
  const start = performance.now();
  await local.copyTo(remote);
  const seconds = ((performance.now() - start) / 1000).toFixed(1);
  const own = await measure((...args) => remote.search(...args), queries);
  report(name, `${own.text}, copied in ${seconds} s`);
  if (Math.abs(own.ndcg - base.ndcg) > TOLERANCE) process.exitCode = 1;
  if (engine.searchBoth) {
    report(`${name}'s own query`, (await measure((...args) => remote.searchNatively(...args), queries)).text);
  }
  await Promise.all([local.close(), remote.close()]);
  await engine.drop();
}

for (const name of chosen(values.on.split(','))) {
  const { url, stop } = await testServer(name);
  for (const folder of folders) {
    const file = join(vectors, `${basename(folder)}.bin`);
    await withRememberedEmbedder(file, MODEL, (embedder) => compareOn(name, url, folder, embedder));
  }
  await stop();
}
