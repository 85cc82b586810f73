import type { KeywordOptions } from '@hybrid/core';
import { TOKEN } from '@hybrid/text';
import type { Corpus } from '../reading/corpus.ts';
import type { Sequence } from '../reading/sequences.ts';
import { arrange, type Clauses } from '../scoring/clauses.ts';
import type { Formula } from '../scoring/formula.ts';
import { addDefinition } from './definitions.ts';
import { Draft, inOrder } from './draft.ts';
import { addCompletions, addCorrections } from './guesses.ts';
import { addIdentifiers, addPieces } from './identifiers.ts';
import { addStopWordPairs, addWholePhrase, keepMeaningfulStopWords } from './stop-words.ts';
import type { Thesaurus } from './synonyms.ts';
import { readSyntax } from './syntax.ts';
import { readQuery, type Word, within } from './words.ts';

export interface QueryOptions extends KeywordOptions {
  k1?: number | undefined;
  b?: number | undefined;
  /** Goes beyond BM25: near identifiers stand in for missing ones, and spelt-out acronyms are favoured. */
  assisted?: boolean | undefined;
}

/** A query against one reader. It is good until the index changes. */
export interface KeywordQuery {
  readonly words: readonly Word[];
  /** The query without its operators and excluded words. */
  readonly plainText: string;
  readonly corrections: readonly { from: string; to: string }[];
  /** The query with its corrections made, if there are any. */
  readonly suggestion: string | undefined;
  readonly formula: Formula;
  readonly clauses: Clauses;
  readonly expansions: Draft['expansions'];
  readonly longRuns: Draft['longRuns'];
  /** What `syntax` demands of any hit, of whichever leg. */
  readonly demands: Demands | undefined;
  /** Whether a keyword hit must have every word. */
  readonly all: boolean;
}

export interface Demands {
  words: Word[];
  phrases: Sequence[];
  excluded: Sequence[];
}

/** Turns text into clauses. Each step adds to the draft, and later ones see what earlier ones have matched. */
export function parse(
  corpus: Corpus,
  formula: Formula,
  thesaurus: Thesaurus,
  query: string,
  options: QueryOptions,
): KeywordQuery {
  const syntax = options.syntax ? readSyntax(query) : undefined;
  const text = syntax?.text ?? query;
  const { words, overlays } = readQuery(corpus, text);
  const draft = new Draft(corpus, formula, text, words);
  const onlyStopWords = keepMeaningfulStopWords(text, words);

  const demands: Demands = { words: [], phrases: [], excluded: [] };
  for (const span of syntax?.required ?? []) {
    const typed = within(words, span);
    if (typed.every(({ stop }) => stop)) for (const word of typed) word.stop = false;
    if (typed.length === 1 && !span.quoted) demands.words.push(typed[0]!);
    else if (typed.length > 0) demands.phrases.push(inOrder(typed).sequence);
  }
  for (const body of syntax?.excluded ?? []) {
    const { sequence } = inOrder(readQuery(corpus, body).words);
    if (sequence.terms.length > 0) demands.excluded.push(sequence);
  }
  if (syntax) [demands.phrases, demands.excluded] = [distinct(demands.phrases), distinct(demands.excluded)];

  for (const word of words) if (!word.stop) addWord(draft, word);
  for (const { kind, token, term } of overlays) if (kind === TOKEN.bigram) draft.addTerm(token, term, 1);
  addIdentifiers(draft, overlays, options.assisted === true);
  if (overlays.length > 0) addPieces(draft, overlays);
  if (!onlyStopWords) addStopWordPairs(draft);
  else if (demands.phrases.length === 0) addWholePhrase(draft);
  thesaurus.expand(draft);
  if (options.prefix) addCompletions(draft, overlays);
  if (options.typos) addCorrections(draft, overlays);
  if (options.assisted) addDefinition(draft);
  draft.finish();

  return {
    words,
    plainText: syntax ? text.replace(/ +/g, ' ').trim() : text,
    corrections: draft.corrections.map(({ word, to }) => ({ from: word.text, to })),
    suggestion: draft.corrections.length > 0 ? corrected(query, draft) : undefined,
    formula,
    clauses: arrange(draft.clauses),
    expansions: draft.expansions,
    longRuns: draft.longRuns,
    demands: syntax?.required.length || syntax?.excluded.length ? demands : undefined,
    all: options.match === 'all',
  };
}

function distinct(sequences: readonly Sequence[]): Sequence[] {
  return [...new Map(sequences.map((sequence) => [sequence.terms.join(), sequence])).values()];
}

function addWord(draft: Draft, word: Word): void {
  const clause = draft.addTerm(word.text, word.term, word.share);
  word.clauses.push(clause);
  word.frequency = clause.frequency;
  word.idf = clause.idf;
}

function corrected(query: string, { corrections }: Draft): string {
  return corrections.reduceRight((text, { word, to }) => text.slice(0, word.start) + to + text.slice(word.end), query);
}
