// Loads passages into three OpenSearch nodes through two `hybrid serve` processes, searches all the while, and kills
// a node half-way. It fails if an acknowledged write is lost or a search goes unanswered.
// node tooling/engines/cluster.js <folder with corpus and queries as .jsonl.gz and .i8> [how many passages]
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gunzipSync } from 'node:zlib';
import { engineAt } from '@hybrid/engines';
import { HybridIndex } from '@hybrid/search';
import { serve } from './command.js';
import { SERVERS } from './servers/index.js';
import { percentile } from './timing.js';

const DIMENSIONS = 384;
const BATCH = 1000;
const PAUSE_MS = 500;
const TIMED_SEARCHES = 100;

const [folder, most = Infinity] = process.argv.slice(2);

function read(name) {
  const lines = gunzipSync(readFileSync(join(folder, `${name}.jsonl.gz`)))
    .toString()
    .trim()
    .split('\n');
  const bytes = new Int8Array(readFileSync(join(folder, `${name}.i8`)));
  const rowAt = (i) => {
    const { _id, id = _id, text } = JSON.parse(lines[i]);
    return { id, text, vector: Array.from(bytes.subarray(i * DIMENSIONS, (i + 1) * DIMENSIONS)) };
  };
  return { count: lines.length, rowAt };
}

const [corpus, queries] = [read('corpus'), read('queries')];
const total = Math.min(corpus.count, Number(most));
const cluster = await SERVERS.opensearch.start({ nodes: 3, heap: '1500m' });
const address = `${cluster.url}/passages?shards=3&replicas=1&timeout=120000`;
const nodeAt = (i) => `http://${cluster.url.split('//')[1].split(',')[i]}`;
const servers = await Promise.all([0, 1].map(() => serve(address, '--model', 'none')));
await fetch(`${nodeAt(0)}/_cluster/health?wait_for_status=green&timeout=60s`);

async function post({ url }, path, body) {
  const request = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
  const response = await fetch(`${url}/indexes/default/${path}`, request);
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

const acknowledged = [];
const tally = { failedWrites: 0, searches: 0, searchesAfterKill: 0, failedSearches: 0, partialSearches: 0 };
let [next, killed, loading] = [0, undefined, true];

/** The node that leads the cluster is the worst to lose. */
async function killLeader() {
  const [{ node }] = await (await fetch(`${nodeAt(0)}/_cat/cluster_manager?format=json`)).json();
  await cluster.stops[[0, 1, 2].find((i) => nodeAt(i).endsWith(node.slice('node-'.length)))]();
  console.log(`Killed ${node} after ${acknowledged.length} passages.`);
}

async function write(server) {
  while (next < total) {
    const first = next;
    next += BATCH;
    const documents = Array.from({ length: Math.min(BATCH, total - first) }, (_, i) => corpus.rowAt(first + i));
    if (first >= total / 2) killed ??= sleep(2 * PAUSE_MS).then(killLeader);
    await post(server, 'documents', documents).then(
      () => acknowledged.push(...documents.map((_, i) => first + i)),
      (error) => console.log(`A write failed (${++tally.failedWrites}): ${error.message}`),
    );
  }
}

async function search(i) {
  const { text: query, vector } = queries.rowAt(i % queries.count);
  const start = performance.now();
  const { hits, degraded } = await post(servers[i % 2], 'search', { query, vector });
  if (hits.length === 0 && acknowledged.length > BATCH) throw new Error('There were no hits.');
  if (degraded) tally.partialSearches++;
  return performance.now() - start;
}

async function keepSearching() {
  const times = [];
  for (; loading; await sleep(PAUSE_MS)) {
    if (killed) tally.searchesAfterKill++;
    await search(tally.searches++).then(
      (time) => times.push(time),
      (error) => console.log(`A search failed (${++tally.failedSearches}): ${error.message}`),
    );
  }
  return times;
}

const spread = (times) => [50, 95, 100].map((rank) => `p${rank} ${percentile(times, rank)} ms`).join(', ');
const [start, searching] = [performance.now(), keepSearching()];
await Promise.all(servers.map(write));
loading = false;
console.log(`${acknowledged.length} passages in ${Math.round((performance.now() - start) / 1000)} s.`);
console.log(`Searches under load: ${spread(await searching)}.`, tally);

const index = await HybridIndex.open({ engine: await engineAt(address) });
const unseen = new Map(acknowledged.map(corpus.rowAt).map(({ id, text }) => [id, text]));
for (let page = {}, more = true; more; more = page.cursor !== undefined) {
  page = await index.list({ cursor: page.cursor, limit: 5000 });
  for (const { id, text } of page.documents) if (unseen.get(id) === text) unseen.delete(id);
}
console.log(`${unseen.size} acknowledged passages are lost.`);

const times = [];
for (let i = 0; i < TIMED_SEARCHES; i++) times.push(await search(i));
console.log(`Searches afterwards, on two nodes: ${spread(times)}.`);
const [{ 'pri.store.size': bytes }] = await (
  await Promise.any([0, 1].map((i) => fetch(`${nodeAt(i)}/_cat/indices/passages?format=json&bytes=b`)))
).json();
console.log(`${Math.round(bytes / acknowledged.length)} bytes a passage on disk, before replicas.`);
await cluster.stop();
process.exit(unseen.size + tally.failedSearches > 0 ? 1 : 0);
