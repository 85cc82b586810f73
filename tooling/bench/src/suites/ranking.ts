import { join } from 'node:path';
import type { Document, Embedder, Method } from '@hybrid/core';
import { evaluate, type LabelledQuery, type Run, readBeir, runQueries } from '@hybrid/eval';
import { HybridIndex } from '@hybrid/search';
import { type RememberedEmbedder, withRememberedEmbedder } from '../data/remembered-embedder.ts';
import { sourceOf } from '../data/sources.ts';
import { scratchFolder } from '../frame/cache.ts';
import { type Contender, LANCEDB, US, ZBSEARCH } from '../frame/contenders.ts';
import { isChosen } from '../frame/run-scenarios.ts';
import { withSession } from '../frame/session.ts';
import type { Context } from '../frame/suite.ts';
import { allHits } from '../frame/timing.ts';
import { type Figure, figureAt, type Report, rowAt, type Target } from '../report/report.ts';

const COLLECTIONS = 'scifact nfcorpus cranfield cisi stackfaq xquad-en abt-buy model-numbers'.split(' ');
const ENGLISH_MODEL = 'Xenova/all-MiniLM-L6-v2';
const MULTILINGUAL_MODEL = 'sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2';
const [TABLE, LANGUAGES] = ['nDCG@10 with all-MiniLM-L6-v2', 'nDCG@10 in other languages'];
const [KEYWORD_LEG, VECTOR_LEG] = [`${US}, bm25`, `${US}, vector`];
const CROSS_LANGUAGE = 'xquad-es questions on xquad-en, multilingual model';
const KEYWORD_FLOORS = { de: 0.93, es: 0.955, zh: 0.955 };
const LIMIT = 10;

interface Collection {
  documents: Document[];
  queries: LabelledQuery[];
}

async function read({ data }: Context, name: string): Promise<Collection> {
  const collection = await readBeir(join(data, name));
  const documents: Document[] = [];
  for await (const document of collection.documents()) documents.push(document);
  return { documents, queries: collection.queries };
}

const ndcg = (queries: LabelledQuery[], run: Run): number => evaluate(run, queries, ['ndcg@10'])['ndcg@10']!;

/** Through `HybridIndex` and its defaults. */
async function ourScores(
  { documents, queries }: Collection,
  options: { embedder?: Embedder; language?: string },
  methods: Method[],
): Promise<number[]> {
  const index = await HybridIndex.open(options);
  await index.upsert(documents);
  const scores: number[] = [];
  for (const method of methods) scores.push(ndcg(queries, await runQueries(index, queries, { method, limit: LIMIT })));
  await index.close();
  return scores;
}

/** A peer gets title and text joined, and the same model's vector of as much of that as the model reads. */
async function peerScore(
  peer: Contender,
  { documents, queries }: Collection,
  embedder: RememberedEmbedder,
): Promise<number> {
  const embedded = async (rows: { id: string; text: string }[]) => {
    const vectors = await embedder.embedDocuments(rows.map(({ text }) => text));
    return sourceOf(rows.map(({ id, text }, i) => ({ id, text, vector: vectors[i]! })));
  };
  const corpus = await embedded(
    documents.map(({ id, title, text }) => ({ id, text: title ? `${title}\n${text}` : text })),
  );
  const asked = await embedded(queries);
  const setup = { folder: scratchFolder(), dimensions: corpus.vectors!.dimensions, exact: true };
  const hits = await withSession(peer, setup, async (call) => {
    await call('build', corpus);
    await call('ask', asked, { method: 'hybrid', limit: LIMIT });
    return allHits(call);
  });
  return ndcg(
    queries,
    new Map(queries.map(({ id }, i) => [id, hits[i]!.map((hit, rank) => ({ id: hit, score: -rank }))])),
  );
}

function targets(figures: Figure[]): Target[] {
  const ours = (table: string, row: string) => figureAt(figures, { table, row }, US)?.value;
  const worstLead = (over: string[]) => {
    const leads = COLLECTIONS.flatMap((row) =>
      rowAt(figures, { table: TABLE, row }).flatMap((other) =>
        over.includes(other.contender) ? ours(TABLE, row)! - other.value : [],
      ),
    );
    return leads.length > 0 ? Math.min(...leads) : undefined;
  };
  const scores: Omit<Target, 'unit'>[] = [
    { label: 'Mean', value: ours(TABLE, 'mean'), floor: 0.72, goal: 0.74 },
    { label: 'Least lead over a peer', value: worstLead([LANCEDB.name, ZBSEARCH.name]), floor: 0 },
    { label: 'Least lead over the better leg', value: worstLead([KEYWORD_LEG, VECTOR_LEG]), floor: -0.005, goal: 0 },
    ...Object.entries(KEYWORD_FLOORS).flatMap(([code, floor]) => [
      {
        label: `xquad-${code} by keyword, with its language`,
        value: ours(LANGUAGES, `xquad-${code}, language set`),
        floor,
      },
      { label: 'The same with no language', value: ours(LANGUAGES, `xquad-${code}, no language`), goal: floor },
    ]),
    { label: 'Spanish questions on English text', value: ours(LANGUAGES, CROSS_LANGUAGE), floor: 0.84, goal: 0.88 },
  ];
  return scores.map((target) => ({ ...target, unit: 'score' }));
}

export async function ranking(context: Context): Promise<Report> {
  const figures: Figure[] = [];
  const record = (table: string, row: string, contender: string, value: number): void => {
    figures.push({ table, row, contender, value, unit: 'score' });
    console.error(`  ${row}, ${contender}: ${value.toFixed(4)}`);
  };
  const isWanted = (row: string): boolean => context.rows?.test(row) ?? true;
  const cacheOf = (name: string): string => join(context.cache, 'embeddings', `${name}.bin`);

  for (const name of COLLECTIONS.filter(isWanted)) {
    const collection = await read(context, name);
    await withRememberedEmbedder(cacheOf(name), ENGLISH_MODEL, async (embedder) => {
      const scores = await ourScores(collection, { embedder }, ['auto', 'bm25', 'vector']);
      for (const [i, contender] of [US, KEYWORD_LEG, VECTOR_LEG].entries()) record(TABLE, name, contender, scores[i]!);
      for (const peer of [LANCEDB, ZBSEARCH].filter((each) => isChosen(context, each))) {
        record(TABLE, name, peer.name, await peerScore(peer, collection, embedder));
      }
    });
  }
  for (const contender of COLLECTIONS.every(isWanted) ? new Set(figures.map((figure) => figure.contender)) : []) {
    const own = figures.filter((figure) => figure.contender === contender);
    record(TABLE, 'mean', contender, own.reduce((sum, { value }) => sum + value, 0) / own.length);
  }

  for (const language of Object.keys(KEYWORD_FLOORS).filter((code) => isWanted(`xquad-${code}`))) {
    const collection = await read(context, `xquad-${language}`);
    for (const [row, options] of Object.entries({ 'language set': { language }, 'no language': {} })) {
      record(LANGUAGES, `xquad-${language}, ${row}`, US, (await ourScores(collection, options, ['bm25']))[0]!);
    }
  }
  if (isWanted(CROSS_LANGUAGE)) {
    const collection = { ...(await read(context, 'xquad-en')), queries: (await read(context, 'xquad-es')).queries };
    await withRememberedEmbedder(cacheOf('multilingual'), MULTILINGUAL_MODEL, async (embedder) =>
      record(LANGUAGES, CROSS_LANGUAGE, US, (await ourScores(collection, { embedder }, ['auto']))[0]!),
    );
  }
  return { figures, targets: targets(figures), plots: [{ table: TABLE, row: 'mean' }] };
}
