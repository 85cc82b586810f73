import { STOP_WORDS } from '../data/passages.ts';
import type { Row } from '../host/protocol.ts';
import { encodePost, request } from './wire.ts';

const INDEX = 'hybrid-bench';
const ROWS_IN_A_BULK = 5000;

/** One shard with our analysis and BM25's constants, merged into one segment, which is its fastest state. */
const DEFINITION = {
  settings: {
    number_of_shards: 1,
    number_of_replicas: 0,
    refresh_interval: -1,
    similarity: { default: { type: 'BM25', k1: 1.5, b: 0.75 } },
    analysis: { analyzer: { default: { type: 'snowball', language: 'English', stopwords: STOP_WORDS } } },
  },
  mappings: { dynamic: false, properties: { text: { type: 'text' } } },
};

/** Fills an index of its own, unless an earlier run has left it full. */
export async function fillOpenSearch(url: string, rows: readonly Row[]): Promise<void> {
  const index = `${url}/${INDEX}`;
  if (JSON.parse(await request(`${index}/_count?ignore_unavailable=true`)).count === rows.length) return;
  console.error(`Saving an index of ${rows.length.toLocaleString('en')} documents in OpenSearch…`);
  await request(`${index}?ignore_unavailable=true`, 'DELETE');
  await request(index, 'PUT', JSON.stringify(DEFINITION));
  for (let start = 0; start < rows.length; start += ROWS_IN_A_BULK) {
    const lines = rows
      .slice(start, start + ROWS_IN_A_BULK)
      .flatMap(({ id, text, metadata }) => [{ index: { _id: id } }, { text, metadata }]);
    const body = lines.map((line) => `${JSON.stringify(line)}\n`).join('');
    const { errors } = JSON.parse(await request(`${index}/_bulk`, 'POST', body, 'application/x-ndjson'));
    if (errors) throw new Error('OpenSearch refused some documents.');
  }
  await request(`${index}/_refresh`, 'POST');
  await request(`${index}/_forcemerge?max_num_segments=1`, 'POST');
  await request(`${index}/_refresh`, 'POST');
}

/** Without a count of all matches, which lets it skip as we do. */
export const openSearchQuery = (url: string, text: string): Buffer =>
  encodePost(url, `/${INDEX}/_search`, { query: { match: { text } }, size: 10, track_total_hits: false });

export async function openSearchCpuSeconds(url: string): Promise<number> {
  const { nodes } = JSON.parse(await request(`${url}/_nodes/_local/stats/process`));
  return Object.values<{ process: { cpu: { total_in_millis: number } } }>(nodes)[0]!.process.cpu.total_in_millis / 1000;
}
