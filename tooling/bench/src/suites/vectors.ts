import { PASSAGES } from '../data/sources.ts';
import { LIMIT, type VectorKind, vectorSet } from '../data/vector-sets.ts';
import { type Contender, FAISS, HNSWLIB, kept, ours, US, USEARCH, variant } from '../frame/contenders.ts';
import { TARGET_RECALL } from '../frame/recall.ts';
import { runScenarios } from '../frame/run-scenarios.ts';
import type { Scenario } from '../frame/scenario.ts';
import type { Context } from '../frame/suite.ts';
import { type Figure, figureAt, lead, type Report, type Target } from '../report/report.ts';

const MILLION = 1_000_000;
const APPROXIMATE = `Queries at a recall of ${TARGET_RECALL}`;
const EXACT = 'Exact queries';
const CLUSTERED_FAISS = variant(FAISS, 'Faiss with clusters', 'IVF1024,');
const KINDS: Record<VectorKind, string> = {
  plain: '',
  wide: ' of 1,536 dimensions',
  duplicates: ' near-duplicates',
  narrow: ' like e5',
};

const nameOf = (kind: VectorKind, size: number): string => size.toLocaleString('en') + KINDS[kind];

function scenario(context: Context, table: string, kind: VectorKind, size: number, peers: Contender[]): Scenario {
  const name = nameOf(kind, size);
  const exact = table === EXACT;
  const load = async () => {
    const set = await vectorSet(context, kind, size);
    const subjects = exact ? (['outside'] as const) : (['outside', 'inside'] as const);
    const options = { method: 'vector', limit: LIMIT } as const;
    const cases = subjects.map((subject) => ({ row: `${name}, ${subject}`, ...set[subject], options }));
    return { documents: set.documents, setup: { dimensions: set.dimensions, exact }, cases };
  };
  return {
    table,
    size,
    contenders: [ours('vectors'), ...peers],
    load,
    ...(!exact && { indexingRow: `${name}, indexing` }),
  };
}

const placeOf = (table: string, subject: string) => ({ table, row: `${nameOf('plain', PASSAGES)}, ${subject}` });
const HEADLINES = {
  approximate: placeOf(APPROXIMATE, 'outside'),
  exact: placeOf(EXACT, 'outside'),
  indexing: placeOf(APPROXIMATE, 'indexing'),
};

function targets(figures: Figure[]): Target[] {
  const over = (peer: Contender, headline: keyof typeof HEADLINES) => lead(figures, HEADLINES[headline], peer.name);
  const recall = (headline: keyof typeof HEADLINES) => figureAt(figures, HEADLINES[headline], US)?.recall;
  return [
    { label: 'Exact query, against hnswlib', value: over(HNSWLIB, 'exact'), floor: 2, goal: 6 },
    { label: 'Its recall', value: recall('exact'), unit: 'score', floor: 1 },
    { label: 'Default query, against hnswlib', value: over(HNSWLIB, 'approximate'), floor: 3 },
    { label: 'Default query, against Faiss', value: over(FAISS, 'approximate'), goal: 1 },
    { label: 'Its recall', value: recall('approximate'), unit: 'score', floor: TARGET_RECALL },
    { label: 'Indexing, against hnswlib', value: over(HNSWLIB, 'indexing'), floor: 20 },
    { label: 'Indexing, against Faiss', value: over(FAISS, 'indexing'), goal: 2 },
  ];
}

export async function vectors(context: Context): Promise<Report> {
  const timed = [HNSWLIB, USEARCH, FAISS];
  // The graphs of the synthetic sets take most of an hour to build, so they must be asked for by name.
  const slowest = context.peers?.includes(HNSWLIB.name) ? [kept(HNSWLIB)] : [];
  const prebuilt = [...slowest, kept(FAISS)];
  const figures = await runScenarios(context, [
    scenario(context, APPROXIMATE, 'plain', 1000, timed),
    scenario(context, APPROXIMATE, 'wide', 1000, timed),
    // Of the two graphs, only the one with a target on its indexing is built in every run.
    scenario(context, APPROXIMATE, 'plain', PASSAGES, [HNSWLIB, kept(USEARCH), FAISS]),
    ...(['wide', 'duplicates', 'narrow'] as const).map((kind) =>
      scenario(context, APPROXIMATE, kind, PASSAGES, prebuilt),
    ),
    scenario(context, APPROXIMATE, 'plain', MILLION, [...prebuilt, kept(CLUSTERED_FAISS)]),
    scenario(context, EXACT, 'plain', 1000, timed),
    scenario(context, EXACT, 'plain', PASSAGES, timed),
    scenario(context, EXACT, 'wide', PASSAGES, [HNSWLIB, FAISS]),
    scenario(context, EXACT, 'plain', MILLION, [HNSWLIB, FAISS]),
  ]);
  return { figures, targets: targets(figures), plots: Object.values(HEADLINES) };
}
