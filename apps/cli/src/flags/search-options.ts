import { type Fusion, HybridError, METHODS, type Normalization, type Weights } from '@hybrid/core';
import type { SearchOptions } from '@hybrid/search';
import { type Command, Option } from 'commander';
import { each, fieldName, given, json, list, number, pair } from './values.ts';

/** The flags that have the name and the value of a search option. */
const SAME_NAME = [
  'method',
  'limit',
  'offset',
  'filter',
  'vector',
  'syntax',
  'prefix',
  'typos',
  'match',
  'exact',
  'recall',
  'k1',
  'b',
  'diversity',
  'sort',
  'count',
  'passages',
  'highlight',
  'explain',
] as const;

export interface SearchFlags extends Pick<SearchOptions, (typeof SAME_NAME)[number]> {
  in?: [string, number | undefined][];
  minBm25?: number;
  minVector?: number;
  fusion?: Fusion['type'];
  alpha?: number;
  normalize?: Normalization;
  rrfK?: number;
  weights?: Weights;
  rerankDepth?: number;
  boost?: SearchOptions['boosts'];
  facet?: SearchOptions['facets'];
  groupBy?: string;
  groupLimit?: number;
}

export function addSearchFlags(command: Command): void {
  command
    .optionsGroup('Results:')
    .option('-n, --limit <n>', 'how many hits to show (default: 10)', number)
    .option('--offset <n>', 'how many hits to skip', number)
    .option('--filter <json>', `only documents that pass: '{"price": {"$lt": 50}}'`, json)
    .option('--sort <field[:desc]>', 'order the matches by a field', each(sortKey))
    .option('--group-by <field>', 'keep the best hit for each value; "file" for each file', groupField)
    .option('--group-limit <n>', 'keep this many for each value', number)
    .option('--facet <field|json>', 'count the matches by the values of a field', each(facet))
    .option('--count', 'count all the matches')
    .option('--passages <n>', "show each hit's best passages", number)
    .option('--explain', 'show the route, and how each score adds up')
    .option('--json', "print the library's result as JSON")
    .option('--highlight', 'add snippets and highlights to the JSON')
    .optionsGroup('Matching:')
    .addOption(new Option('-m, --method <method>', 'auto routes each query').choices(METHODS))
    .option('--syntax', 'obey "exact phrases", +required and -excluded words')
    .option('--prefix', 'read the last word as the start of a word')
    .option('--typos', 'also try near spellings of unknown words')
    .addOption(new Option('--match <words>', 'how many of the words a hit needs').choices(['any', 'all']))
    .option('--in <field[:weight]>', 'look for keywords only in these fields', each(searchedFields))
    .option('--min-bm25 <score>', 'ignore keyword hits below this score', number)
    .option('--min-vector <score>', 'ignore vector hits below this similarity', number)
    .option('--vector <json>', "the query's own vector, so that no model runs", json)
    .option('--exact', 'scan every vector')
    .option('--recall <share>', 'the share of the nearest vectors to find; less is faster', number)
    .optionsGroup('Ranking:')
    .addOption(new Option('--fusion <formula>', 'how the two rankings merge').choices(['blend', 'rrf']))
    .option('--alpha <share>', "a blend's vector share, from 0 to 1", number)
    .addOption(new Option('--normalize <scale>', "a blend's scaling").choices(['min-max', 'max', 'z-score']))
    .option('--rrf-k <k>', "RRF's k", number)
    .option('--weights <bm25,vector>', "RRF's weights", (text) => list(text).map(number))
    .option('--k1 <k1>', "BM25's term saturation", number)
    .option('--b <b>', "BM25's length normalisation", number)
    .option('--boost <json>', `lift some hits: '{"type": "filter", "filter": {"stock": true}}'`, each(json))
    .option('--diversity <share>', 'from 0 to 1: push down hits that are like earlier ones', number)
    .addOption(new Option('--rerank-depth <n>', 'rerank this many hits').argParser(number).implies({ rerank: true }));
}

export function searchOptionsOf(flags: SearchFlags): SearchOptions {
  const { minBm25, minVector, groupBy, groupLimit } = flags;
  if (groupLimit !== undefined && groupBy === undefined) {
    throw new HybridError('INVALID_OPTION', '--group-limit has nothing to group by.', 'Add --group-by.');
  }
  return given({
    ...Object.fromEntries(SAME_NAME.map((name) => [name, flags[name]])),
    fields: flags.in && fieldsOf(flags.in),
    minScore: (minBm25 ?? minVector) === undefined ? undefined : given({ bm25: minBm25, vector: minVector }),
    fusion: fusionOf(flags),
    rerank: flags.rerankDepth,
    boosts: flags.boost,
    facets: flags.facet,
    groupBy: groupBy === undefined ? undefined : given({ field: groupBy, limit: groupLimit }),
  });
}

function fusionOf({ fusion, alpha, normalize, rrfK, weights }: SearchFlags): Fusion | undefined {
  const parts = { blend: given({ alpha, normalize }), rrf: given({ k: rrfK, weights }) };
  const [type, other] = (['blend', 'rrf'] as const).filter(
    (each) => each === fusion || Object.keys(parts[each]).length,
  );
  if (!other) return type && { type, ...parts[type] };
  const remedy = 'Use --alpha and --normalize for a blend, or --rrf-k and --weights for RRF.';
  throw new HybridError('INVALID_OPTION', 'The flags ask for two fusion formulas.', remedy);
}

/** Without any weight, the fields keep the weights that the index gives them. */
function fieldsOf(fields: [string, number | undefined][]): SearchOptions['fields'] {
  if (fields.every(([, weight]) => weight === undefined)) return fields.map(([name]) => name);
  return Object.fromEntries(fields.map(([name, weight]) => [name, weight ?? 1]));
}

function searchedFields(text: string): [string, number | undefined][] {
  return list(text).map((item) => {
    const [name, weight] = pair(item, ':');
    return [fieldName(name), weight === undefined ? weight : number(weight)];
  });
}

/** A shell would swallow `$source`, so it has a plain name too. */
function groupField(text: string): string {
  return text === 'file' ? '$source' : text;
}

function sortKey(text: string): object {
  const [field, order] = pair(text, ':');
  return given({ field: groupField(field), order });
}

function facet(text: string): unknown {
  return text.trimStart().startsWith('{') ? json(text) : list(text).map(groupField);
}
