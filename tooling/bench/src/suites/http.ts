import { join } from 'node:path';
import { HybridIndex } from '@hybrid/search';
import { sqliteStore } from '@hybrid/sqlite';
import { embeddedPassages } from '../data/passages.ts';
import { PASSAGES, queryLog } from '../data/sources.ts';
import { scratchFolder } from '../frame/cache.ts';
import { US } from '../frame/contenders.ts';
import { overlap } from '../frame/recall.ts';
import type { Context } from '../frame/suite.ts';
import { median } from '../frame/timing.ts';
import type { Row } from '../host/protocol.ts';
import { readRows } from '../host/read-rows.ts';
import { fillOpenSearch, openSearchCpuSeconds, openSearchQuery } from '../http/opensearch.ts';
import { serve } from '../http/own-server.ts';
import { encodePost, forSeconds, request, sendLoad } from '../http/wire.ts';
import { type Figure, lead, type Report } from '../report/report.ts';

const PEER = 'OpenSearch';
const CONNECTIONS = 16;
const KEYWORDS = `Keyword searches of 100,000 passages over ${CONNECTIONS} connections, returning 10 documents`;
const RATE = { table: KEYWORDS, row: 'Searches' };
const CPU = { table: KEYWORDS, row: "The server's CPU time for one" };
const HYBRID = 'Hybrid searches one at a time, with the query embedded by the server';
const SEARCH = '/indexes/default/search';

/** The JVM needs tens of thousands of searches to reach full speed. A busy machine runs out of time first. */
const WARM_UP = { requests: 120_000, seconds: 60 };
const ROUNDS = { count: 7, seconds: 4 };
const TIMED_SECONDS = 12;
const COMPARED_QUERIES = 200;
const IMPORTED_AT_ONCE = 5000;

interface Server {
  name: string;
  url: string;
  requests: Buffer[];
  idsOf(answer: string): string[];
  cpuSeconds(): Promise<number>;
}

/** The servers take turns, so that a slow spell of the machine falls on both. Each figure is the median of its rounds. */
async function timeKeywords(servers: Server[]): Promise<Figure[]> {
  for (const { url, requests } of servers) {
    const warming = forSeconds(WARM_UP.seconds);
    await sendLoad(url, requests, { connections: CONNECTIONS, goesOn: (sent) => sent < WARM_UP.requests && warming() });
  }
  const rounds = servers.map(() => ({ rates: [] as number[], cpus: [] as number[] }));
  for (let round = 0; round < ROUNDS.count; round++) {
    for (const [i, { url, requests, cpuSeconds }] of servers.entries()) {
      const [cpu, start] = [await cpuSeconds(), performance.now()];
      const { length } = await sendLoad(url, requests, {
        connections: CONNECTIONS,
        goesOn: forSeconds(ROUNDS.seconds),
      });
      rounds[i]!.rates.push((1000 * length) / (performance.now() - start));
      rounds[i]!.cpus.push((1000 * ((await cpuSeconds()) - cpu)) / length);
    }
  }
  const [ours, theirs] = [await firstHits(servers[0]!), servers[1] && (await firstHits(servers[1]))];
  return servers.flatMap(({ name }, i): Figure[] => {
    const agreement = i > 0 && { agreement: overlap(theirs!, ours, 10) };
    return [
      { ...RATE, contender: name, value: median(rounds[i]!.rates), unit: 'a second', ...agreement },
      { ...CPU, contender: name, value: median(rounds[i]!.cpus), unit: 'ms' },
    ];
  });
}

async function firstHits({ url, requests, idsOf }: Server): Promise<string[][]> {
  const hits: string[][] = [];
  const onAnswer = (body: Buffer): number => hits.push(idsOf(String(body)));
  await sendLoad(url, requests, { connections: 1, goesOn: (sent) => sent < COMPARED_QUERIES, onAnswer });
  return hits;
}

async function timeHybrid(url: string, requests: Buffer[], state: string): Promise<Figure[]> {
  let degraded: string | undefined;
  const onAnswer = (body: Buffer): void => {
    degraded ??= JSON.parse(String(body)).degraded;
  };
  const times = await sendLoad(url, requests, { connections: 1, goesOn: forSeconds(TIMED_SECONDS), onAnswer });
  if (degraded) throw new Error(`A search went without its model: ${degraded}`);
  times.sort((a, b) => a - b);
  return [50, 99].map((percent) => {
    const value = times[Math.ceil((times.length * percent) / 100) - 1]!;
    return { table: HYBRID, row: `${state}, p${percent}`, contender: US, value, unit: 'ms' };
  });
}

/** Imports text without vectors as fast as the server takes it, so that it both indexes and embeds throughout. */
async function importWhile(url: string, rows: readonly Row[], goesOn: () => boolean): Promise<Figure> {
  const start = performance.now();
  let count = 0;
  while (goesOn()) {
    const lines = Array.from({ length: IMPORTED_AT_ONCE }, () => {
      const { text, metadata } = rows[count++ % rows.length]!;
      return JSON.stringify({ id: `new-${count}`, text: `${text} ${count}`, metadata });
    });
    await request(`${url}/indexes/default/documents`, 'POST', lines.join('\n'), 'application/x-ndjson');
  }
  const value = (1000 * count) / (performance.now() - start);
  return { table: HYBRID, row: 'Documents imported meanwhile', contender: US, value, unit: 'a second' };
}

/** OpenSearch takes part if OPENSEARCH_URL names one on this machine. It gets an index `hybrid-bench`. */
export async function http(context: Context): Promise<Report> {
  const peerUrl = context.peers?.includes(PEER.toLowerCase()) === false ? undefined : process.env.OPENSEARCH_URL;
  const rows = await readRows((await embeddedPassages(context, PASSAGES)).documents);
  if (peerUrl) await fillOpenSearch(peerUrl, rows);
  else console.error(`${PEER} is left out. Set OPENSEARCH_URL to have it take part.`);
  if (context.prepare) return { figures: [], targets: [], plots: [] };

  const db = join(scratchFolder(), 'index.db');
  const index = await HybridIndex.open({ store: sqliteStore(db) });
  await index.upsert(rows);
  await index.close();

  const questions = queryLog(context, 'questions');
  const figures: Figure[] = [];
  const { url, cpuSeconds, kill } = await serve(db);
  try {
    if (context.rows?.test(RATE.row) !== false) {
      const ours: Server = {
        name: US,
        url,
        requests: questions.map((query) => encodePost(url, SEARCH, { query, method: 'bm25' })),
        idsOf: (answer) => JSON.parse(answer).hits.map(({ id }: { id: string }) => id),
        cpuSeconds,
      };
      figures.push(...(await timeKeywords(peerUrl ? [ours, peerAt(peerUrl, questions)] : [ours])));
    }
    if (context.rows?.test('Idle, during an import') !== false) {
      const requests = questions.map((query) => encodePost(url, SEARCH, { query }));
      await sendLoad(url, requests, { connections: 1, goesOn: (sent) => sent < COMPARED_QUERIES });
      figures.push(...(await timeHybrid(url, requests, 'Idle')));
      const busy = [importWhile(url, rows, forSeconds(TIMED_SECONDS)), timeHybrid(url, requests, 'During an import')];
      figures.push(...(await Promise.all(busy)).reverse().flat());
    }
  } finally {
    await kill();
  }
  const value = lead(figures, context.cpuClock ? CPU : RATE, PEER);
  return {
    figures,
    targets: [{ label: `Keyword searches, against ${PEER}`, value, floor: 2, goal: 5 }],
    plots: [RATE],
  };
}

function peerAt(url: string, questions: string[]): Server {
  return {
    name: PEER,
    url,
    requests: questions.map((question) => openSearchQuery(url, question)),
    idsOf: (answer) => JSON.parse(answer).hits.hits.map(({ _id }: { _id: string }) => _id),
    cpuSeconds: () => openSearchCpuSeconds(url),
  };
}
