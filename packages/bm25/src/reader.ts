import { Bitset, type RankedDocs, type ScorePart, type Span } from '@hybrid/core';
import { excludedBy, hasPhrases, matching, requiredWords, shortlist, topAmong } from './query/matching.ts';
import { type KeywordQuery, parse, type QueryOptions } from './query/parse.ts';
import type { Thesaurus } from './query/synonyms.ts';
import { type Completion, complete } from './reading/complete.ts';
import type { Corpus } from './reading/corpus.ts';
import { joined, marksIn } from './reading/highlight.ts';
import { type HolderOptions, holdersOf } from './reading/holders.ts';
import { mayContain } from './reading/may-contain.ts';
import { nearestKeys } from './reading/near-words.ts';
import { bestPassages } from './reading/passages.ts';
import { explain } from './scoring/explain.ts';
import type { Formula } from './scoring/formula.ts';
import { scoreDocs } from './scoring/score-docs.ts';
import { topHits } from './scoring/top-hits.ts';
import { Vocabulary } from './words/vocabulary.ts';

/** A key is offered beside the likest only if its likeness is this share of that one's. */
const ALMOST_AS_LIKE = 0.8;

/** Searches an `InvertedIndex` by document number, until the index next changes. A `filter` holds only its documents. */
export class KeywordReader {
  readonly #corpus: Corpus;
  readonly #thesaurus: Thesaurus;
  readonly #formulaFor: (options: QueryOptions) => Formula;

  constructor(corpus: Corpus, thesaurus: Thesaurus, formulaFor: (options: QueryOptions) => Formula) {
    this.#corpus = corpus;
    this.#thesaurus = thesaurus;
    this.#formulaFor = formulaFor;
  }

  /** How many documents the statistics count. */
  get size(): number {
    return this.#corpus.size;
  }

  /** The text of a query's term, or undefined for one that the index has never had. */
  termText(term: number): string | undefined {
    return term < 0 ? undefined : this.#corpus.vocabulary.table.text(term);
  }

  /** The options must have passed `checkKeywordOptions`. */
  parse(text: string, options: QueryOptions = {}): KeywordQuery {
    return parse(this.#corpus, this.#formulaFor(options), this.#thesaurus, text, options);
  }

  search(query: KeywordQuery, limit: number, filter?: Bitset): RankedDocs {
    const corpus = this.#corpus;
    const most = Math.min(limit, corpus.size);
    const allowed = query.demands?.excluded.length
      ? (filter ?? corpus.members).clone().andNot(excludedBy(corpus, query))
      : filter;
    const docs = query.all || query.demands ? shortlist(corpus, query, requiredWords(query)) : undefined;
    if (!docs) return topHits(query.clauses, query.formula, corpus.ids, allowed?.words ?? corpus.memberWords, most);
    return topAmong(corpus, query, docs, allowed?.words, most);
  }

  /** What the query's clauses give some distinct documents, whether or not they have all that it requires. */
  score(query: KeywordQuery, docs: Int32Array): Float64Array {
    return scoreDocs(query.clauses, query.formula, docs);
  }

  /** A document's score, clause by clause. */
  explain(query: KeywordQuery, doc: number): ScorePart[] {
    return explain(this.#corpus, query, doc);
  }

  /** Every hit. */
  matches(query: KeywordQuery): Bitset {
    const found = matching(this.#corpus, query.formula, query.clauses);
    return query.all || query.demands ? found.and(this.#obeying(query, requiredWords(query))) : found;
  }

  /** The documents that obey the query's syntax, or undefined if it has none. */
  constraint(query: KeywordQuery): Bitset | undefined {
    return query.demands && this.#obeying(query, query.demands.words);
  }

  /** The documents that hold an identifier's key in any spelling, ascending. */
  holders(key: string, options: HolderOptions = {}): Int32Array {
    return holdersOf(this.#corpus, key, options);
  }

  /** Whether a key is the whole value of a field of codes. */
  isCode(key: string): boolean {
    return this.#corpus.frequency(this.#corpus.vocabulary.termOf(Vocabulary.codeToken(key))) > 0;
  }

  /** The keys in the index that are most like this one, likest first. */
  nearest(key: string, limit: number): string[] {
    const near = nearestKeys(this.#corpus, key, limit);
    return near.filter(({ likeness }) => likeness >= ALMOST_AS_LIKE * near[0]!.likeness).map(({ text }) => text);
  }

  /** A set that has every document whose text holds `substring`, or undefined if the index cannot tell. */
  mayContain(substring: string): Bitset | undefined {
    return mayContain(this.#corpus, substring);
  }

  complete(text: string, limit: number, filter?: Bitset): Completion[] {
    return complete(this.#corpus, text, limit, filter);
  }

  /** The matches in the text of an indexed document, in order and without overlap. */
  highlight(query: KeywordQuery, text: string): Span[] {
    return joined(marksIn(this.#corpus, query, text));
  }

  passages(
    query: KeywordQuery,
    text: string,
    options: { limit: number; length: number },
  ): (Span & { score: number })[] {
    return bestPassages(text, marksIn(this.#corpus, query, text), options);
  }

  #obeying(query: KeywordQuery, words: KeywordQuery['words']): Bitset {
    const corpus = this.#corpus;
    const docs = shortlist(corpus, query, words)?.filter((doc) => hasPhrases(corpus, query, doc));
    return (docs ? Bitset.from(docs) : corpus.members.clone()).andNot(excludedBy(corpus, query));
  }
}
