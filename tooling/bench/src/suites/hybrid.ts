import { embeddedPassages } from '../data/passages.ts';
import { PASSAGES } from '../data/sources.ts';
import { LIMIT } from '../data/vector-sets.ts';
import { kept, LANCEDB, ours, US, variant, ZBSEARCH } from '../frame/contenders.ts';
import { runScenarios } from '../frame/run-scenarios.ts';
import type { Case, Scenario } from '../frame/scenario.ts';
import type { Context } from '../frame/suite.ts';
import { lead, type Report } from '../report/report.ts';

const TABLE = 'Queries with their vectors given, returning documents';
const SECONDS = 3;
const CONTENDERS = [ours('search'), variant(ours('search'), `${US} on SQLite`, 'sqlite'), kept(LANCEDB), ZBSEARCH];

const rowOf = (size: number, method: string): string => `${size.toLocaleString('en')} documents, ${method}`;

function scenario(context: Context, size: number): Scenario {
  const load = async () => {
    const { queries, truth, ...corpus } = await embeddedPassages(context, size);
    const cases: Case[] = [
      { row: rowOf(size, 'hybrid'), queries, options: { method: 'hybrid', limit: LIMIT }, seconds: SECONDS },
      // It shows what recall each engine's hybrid time was bought with.
      { row: rowOf(size, 'vector leg alone'), queries, options: { method: 'vector', limit: LIMIT }, truth },
    ];
    return { ...corpus, cases };
  };
  return { table: TABLE, size, contenders: CONTENDERS, load };
}

export async function hybrid(context: Context): Promise<Report> {
  const figures = await runScenarios(context, [scenario(context, PASSAGES), scenario(context, 1000)]);
  const headline = { table: TABLE, row: rowOf(PASSAGES, 'hybrid') };
  const value = lead(figures, headline, LANCEDB.name);
  const target = { label: 'Hybrid query, against LanceDB with HNSW', value, floor: 2, goal: 5 };
  return { figures, targets: [target], plots: [headline] };
}
