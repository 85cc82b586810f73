import { checkKeys, checkNumber, invalidOption, type Prefixes } from '@hybrid/core';

export interface HostedOptions {
  /** The most texts in one request: 64 by default. */
  batchSize?: number | undefined;
  /** The most requests for documents at once: 4 by default. Queries never wait for them. */
  concurrency?: number | undefined;
  /** How often a request is sent again after a passing fault: 5 by default, and at most once for a query. */
  retries?: number | undefined;
  /** How long one request may take, in milliseconds: two minutes by default. */
  timeout?: number | undefined;
  /** How many characters the model is sure to take. An index cuts documents to fit, and longer texts are cut off. */
  windowCharacters?: number | undefined;
  /** What the model expects before each kind of text, such as `{ query: 'query: ', document: 'passage: ' }`. */
  prefixes?: { query?: string; document?: string } | undefined;
}

export interface Settings {
  batchSize: number;
  concurrency: number;
  retries: number;
  timeout: number;
  windowCharacters: number | undefined;
  prefixes: Prefixes;
}

export const HOSTED_KEYS: string[] = ['batchSize', 'concurrency', 'retries', 'timeout', 'windowCharacters', 'prefixes'];

/** A batch is under the smallest common limit (96), and the timeout lets a model on a laptop load and run one. */
const DEFAULTS = { batchSize: 64, concurrency: 4, retries: 5, timeout: 120_000 };

/** A longer timer fires at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export function resolveOptions(options: HostedOptions, usual: Prefixes): Settings {
  checkKeys('the options of a hosted embedder', options, HOSTED_KEYS);
  const { windowCharacters, prefixes = usual } = options;
  checkKeys('prefixes', prefixes, ['query', 'document']);
  const { query = '', document = '' } = prefixes;
  for (const prefix of [query, document])
    if (typeof prefix !== 'string') throw invalidOption('A prefix', prefix, 'a string');
  const count = (name: keyof typeof DEFAULTS, min: number, max = Infinity): number =>
    checkNumber(name, options[name] ?? DEFAULTS[name], { min, max, integer: true });
  if (windowCharacters !== undefined) checkNumber('windowCharacters', windowCharacters, { min: 1, integer: true });
  return {
    batchSize: count('batchSize', 1),
    concurrency: count('concurrency', 1),
    retries: count('retries', 0),
    timeout: count('timeout', 1, LONGEST_TIMER_MS),
    windowCharacters,
    prefixes: { query, document },
  };
}

export function checkModelName(model: unknown): asserts model is string {
  if (typeof model !== 'string' || model === '') throw invalidOption('model', model, "the model's name");
}
