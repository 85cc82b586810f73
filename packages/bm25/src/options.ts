import {
  checkChoice,
  checkNumber,
  type Field,
  type Fields,
  invalidOption,
  isRecord,
  type KeywordOptions,
  resolveFields,
  type Synonyms,
} from '@hybrid/core';
import { Analyzer, type AnalyzerOptions, type Language } from '@hybrid/text';
import { VARIANTS, type Variant } from './scoring/variants.ts';

export interface IndexOptions {
  /** How slowly repeats of a word stop counting: 1.5 by default. */
  k1?: number | undefined;
  /** How much a long document is marked down, from 0 to 1: 0.75 by default. */
  b?: number | undefined;
  /** `lucene` by default. */
  variant?: Variant | undefined;
  /** Weights for `title` and `text`, and metadata fields to search too. */
  fields?: Fields | undefined;
  /** One from @hybrid/text. English by default. */
  language?: Language | undefined;
  /** For other stop words, no stemming, or words cut your own way. */
  analyzer?: Analyzer | AnalyzerOptions | undefined;
  synonyms?: Synonyms | undefined;
}

export interface Settings {
  k1: number;
  b: number;
  variant: Variant;
  fields: Field[];
  analyzer: Analyzer;
}

export const INDEX_OPTIONS: readonly string[] = ['k1', 'b', 'variant', 'fields', 'language', 'analyzer', 'synonyms'];

const FLAG = [true, false, undefined];
const MATCH = ['any', 'all', undefined];

export function resolveOptions(options: IndexOptions): Settings {
  const { k1 = 1.5, b = 0.75, variant = 'lucene', fields, language, analyzer = {} } = options;
  checkKeywordOptions({ k1, b });
  if (analyzer instanceof Analyzer && language) throw invalidOption('language', language, 'it to the analyzer instead');
  if (!(analyzer instanceof Analyzer) && !isRecord(analyzer)) throw invalidOption('analyzer', analyzer, 'an Analyzer');
  return {
    k1,
    b,
    variant: checkChoice('variant', variant, Object.keys(VARIANTS) as Variant[]),
    fields: resolveFields(fields),
    analyzer: analyzer instanceof Analyzer ? analyzer : new Analyzer({ language, ...analyzer }),
  };
}

/** Checks all but `fields`, which only an index can. */
export function checkKeywordOptions(options: KeywordOptions & Pick<IndexOptions, 'k1' | 'b'>): void {
  const { syntax, prefix, typos, match, k1, b } = options;
  checkChoice('syntax', syntax, FLAG);
  checkChoice('prefix', prefix, FLAG);
  checkChoice('typos', typos, FLAG);
  checkChoice('match', match, MATCH);
  if (k1 !== undefined) checkNumber('k1', k1, { min: 0, max: 1000 });
  if (b !== undefined) checkNumber('b', b, { min: 0, max: 1 });
}

/** Each field's weight in a search that names some of them. */
export function weightsOf(fields: readonly Field[], chosen: NonNullable<KeywordOptions['fields']>): number[] {
  if (!Array.isArray(chosen) && !isRecord(chosen)) throw invalidOption('fields', chosen, 'names, or weights by name');
  const names = fields.filter(({ weight }) => weight > 0).map(({ name }) => name);
  const given = new Map<unknown, unknown>(
    Array.isArray(chosen) ? chosen.map((name) => [name, undefined]) : Object.entries(chosen),
  );
  for (const name of given.keys()) checkChoice('A searched field', name, names);
  const weights = fields.map(({ name, weight }) =>
    given.has(name) ? checkNumber(`The weight of ${name}`, given.get(name) ?? weight, { min: 0, max: 1e6 }) : 0,
  );
  if (weights.every((weight) => weight === 0)) throw invalidOption('fields', chosen, 'a field with a weight above 0');
  return weights;
}
