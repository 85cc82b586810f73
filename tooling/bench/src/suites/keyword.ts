import { debianChinese, debianEnglish } from '../data/debian.ts';
import { STOP_WORDS } from '../data/passages.ts';
import { collection, PASSAGES } from '../data/sources.ts';
import { BM25S, type Contender, LANCEDB, LUCENE, MINISEARCH, ours, TANTIVY, ZBSEARCH } from '../frame/contenders.ts';
import { runScenarios } from '../frame/run-scenarios.ts';
import type { Scenario } from '../frame/scenario.ts';
import type { Context } from '../frame/suite.ts';
import { type Figure, lead, type Report, type Target } from '../report/report.ts';
import { collectionCases, metadataCases, QUESTIONS, textCases } from './keyword-cases.ts';

const MILLION = 1_000_000;
const JAVASCRIPT = [MINISEARCH, ZBSEARCH];
const BUILD_ROWS = { indexingRow: 'Indexing', sizeRow: 'Memory' };

const tableOf = (size: number): string => `${size.toLocaleString('en')} documents`;

async function corpus(context: Context, size: number) {
  return size > PASSAGES ? debianEnglish(size) : { ...(await collection(context, 'passages')), count: size };
}

function text(context: Context, size: number, peers: Contender[]): Scenario {
  const load = async () => {
    const documents = await corpus(context, size);
    return { documents, setup: { stopWords: STOP_WORDS }, cases: await textCases(context, documents) };
  };
  const rivals = size === PASSAGES ? [ours('bm25'), LUCENE, TANTIVY] : [];
  return { table: tableOf(size), size, contenders: [ours('bm25'), ...peers], rivals, ...BUILD_ROWS, load };
}

function metadata(context: Context, size: number, peers: Contender[]): Scenario {
  const load = async () => ({
    documents: await corpus(context, size),
    setup: { stopWords: STOP_WORDS, metadata: true },
    cases: await metadataCases(context),
  });
  return {
    table: `${tableOf(size)} with metadata, through HybridIndex`,
    size,
    contenders: [ours('search'), ...peers],
    load,
  };
}

function otherText(context: Context): Scenario[] {
  const shared = { table: 'Other kinds of text', contenders: [ours('bm25'), LUCENE, ...JAVASCRIPT], size: PASSAGES };
  const identifiers = async () => ({
    documents: await collection(context, 'model-numbers'),
    setup: { stopWords: STOP_WORDS },
    cases: await collectionCases(context, 'Products, model numbers', 'model-numbers'),
  });
  const chinese = async () => ({
    documents: await debianChinese(),
    setup: { chinese: true },
    cases: await collectionCases(context, 'Chinese, questions', 'xquad-zh'),
  });
  return [
    { ...shared, indexingRow: 'Products, indexing', load: identifiers },
    { ...shared, indexingRow: 'Chinese, indexing', load: chinese },
  ];
}

function targets(figures: Figure[]): Target[] {
  const over = (peer: Contender, row: string, size = PASSAGES) =>
    lead(figures, { table: tableOf(size), row }, peer.name);
  const javascript = figures.filter(
    ({ contender, unit }) => unit === 'ms' && JAVASCRIPT.some(({ name }) => name === contender),
  );
  const leads = javascript.flatMap((figure) => lead(figures, figure, figure.contender) ?? []);
  return [
    { label: 'Questions, against Lucene', value: over(LUCENE, QUESTIONS), floor: 1.5, goal: 3 },
    { label: 'The same at a million documents', value: over(LUCENE, QUESTIONS, MILLION), goal: 3 },
    { label: 'Questions, against LanceDB', value: over(LANCEDB, QUESTIONS), floor: 10 },
    { label: 'Indexing, against Lucene', value: over(LUCENE, 'Indexing'), floor: 1.5 },
    { label: 'Indexing, against tantivy', value: over(TANTIVY, 'Indexing'), goal: 2 },
    { label: 'Memory, against ZBSearch', value: over(ZBSEARCH, 'Memory'), floor: 5, goal: 10 },
    { label: 'Our worst kind of query, against JavaScript peers', value: leads.sort((a, b) => a - b)[0], floor: 1 },
  ];
}

export async function keyword(context: Context): Promise<Report> {
  const figures = await runScenarios(context, [
    text(context, PASSAGES, [LUCENE, TANTIVY, BM25S, LANCEDB, ...JAVASCRIPT]),
    text(context, 1000, [LUCENE, ...JAVASCRIPT]),
    text(context, MILLION, [LUCENE, TANTIVY, MINISEARCH]),
    metadata(context, PASSAGES, [LUCENE, ...JAVASCRIPT]),
    metadata(context, MILLION, [LUCENE]),
    ...otherText(context),
  ]);
  const plots = [QUESTIONS, 'Indexing'].map((row) => ({ table: tableOf(PASSAGES), row }));
  return { figures, targets: targets(figures), plots: [...plots, { table: tableOf(MILLION), row: QUESTIONS }] };
}
