import type { Bitset, IdTable } from '@hybrid/core';
import type { Documents } from '../documents/documents.ts';
import { FIELD, PART, page, roleOf, wordOf } from '../documents/token-store.ts';
import { candidates, holds } from '../scoring/candidates.ts';
import type { TermClause } from '../scoring/clauses.ts';
import { VARIANTS, type Variant } from '../scoring/variants.ts';
import { listOf } from '../segments/segment.ts';
import type { Segments } from '../segments/segments.ts';
import type { Codes } from '../words/codes.ts';
import type { Prefixes } from '../words/prefixes.ts';
import type { Spellings } from '../words/spellings.ts';
import type { Vocabulary } from '../words/vocabulary.ts';

/** The parts of an index that reading needs. */
export interface IndexParts {
  documents: Documents;
  segments: Segments;
  prefixes: Prefixes;
  spellings: Spellings;
  codes: Codes;
}

/** The statistics of a larger collection, of which an index holds some documents. They then score as they would in it. */
export interface OutsideStatistics {
  size: number;
  averageLength: number;
  /** How many documents hold any of some terms. Each is a stem, or a space and a stop word. */
  frequency(terms: readonly string[]): number;
}

/**
 * The documents that exist for a search: the live ones, or those of them in a scope. Every statistic and every word
 * that a search reports comes through here, so it is as if the index held nothing else.
 */
export class Corpus {
  readonly size: number;
  readonly parts: IndexParts;
  readonly vocabulary: Vocabulary;
  readonly ids: IdTable;
  readonly members: Bitset;
  /** The words of `members`, or undefined if every numbered document is one. */
  readonly memberWords: Int32Array | undefined;
  readonly outside: OutsideStatistics | undefined;
  readonly #variant: Variant;
  #totals: readonly number[] | undefined;

  /** `within` holds only live documents. */
  constructor(parts: IndexParts, ids: IdTable, variant: Variant, within?: Bitset, outside?: OutsideStatistics) {
    this.outside = outside;
    this.parts = parts;
    this.vocabulary = parts.documents.vocabulary;
    this.ids = ids;
    this.members = within ?? ids.live;
    this.size = within ? within.count() : ids.size;
    this.memberWords = this.size < ids.capacity ? this.members.words : undefined;
    this.#variant = variant;
  }

  /** By field: the sum of the lengths. */
  get totals(): readonly number[] {
    const { documents } = this.parts;
    this.#totals ??= this.size < this.ids.size ? documents.totalsOf(this.members) : documents.totals;
    return this.#totals;
  }

  idf(frequency: number): number {
    return VARIANTS[this.#variant].idf(this.outside ? Math.max(this.outside.size, frequency) : this.size, frequency);
  }

  /** How many documents hold a term, which may be -1. With `among`, only those in that set count. */
  frequency(term: number, among?: Bitset): number {
    if (this.outside && !among) return this.frequencyOutside([term]);
    const { frequencies } = this.parts.segments;
    const overall = term >= 0 && term < frequencies.length ? frequencies[term]! : 0;
    if (overall === 0 || (!among && this.size === this.ids.size)) return overall;
    let count = 0;
    this.visit(term, (doc) => {
      if (holds(among?.words, doc)) count++;
    });
    return count;
  }

  /** How many documents of the larger collection, if there is one, hold any of some terms. */
  frequencyOutside(terms: readonly number[]): number {
    const texts = terms.filter((term) => term >= 0).map((term) => this.vocabulary.table.text(term));
    return this.outside && texts.length > 0 ? this.outside.frequency(texts) : 0;
  }

  clause(label: string, term: number, boost = 1): TermClause {
    const frequency = this.frequency(term);
    const lists = frequency > 0 ? this.parts.segments.listsOf(term) : [];
    return { label, term, lists, frequency, idf: this.idf(frequency), boost };
  }

  /** Calls `visitor` for each document that holds a term, in order, until it returns true. */
  visit(term: number, visitor: (doc: number, shape: number) => unknown): void {
    for (const segment of this.parts.segments.all) {
      const list = listOf(segment, term);
      if (!list) continue;
      const { postings, first, shift } = segment;
      for (let at = list.start; at < list.end; at++) {
        const doc = first + (postings[at]! >> shift);
        if (holds(this.memberWords, doc) && visitor(doc, postings[at]! & ((1 << shift) - 1)) === true) return;
      }
    }
  }

  /** The documents that hold any of some terms, ascending. */
  docsOf(terms: readonly number[]): Int32Array {
    candidates.start(this.ids.capacity);
    for (const term of terms) this.visit(term, (doc) => candidates.enter(doc));
    return candidates.sorted().docs;
  }

  /** Whether a document has that very word, and not just its stem. A part of a longer word counts `withParts`. */
  hasWord(doc: number, word: number, withParts: boolean): boolean {
    for (let i = 0, count = this.parts.documents.tokens.read(doc, true); i < count; i++) {
      if (wordOf(page.tokens[i]!) !== word) continue;
      const role = roleOf(page.tokens[i]!);
      if (role !== FIELD && (withParts || role !== PART)) return true;
    }
    return false;
  }

  /** Whether any document has that very word. The vocabulary alone also knows the words of dead and hidden ones. */
  isWritten(entry: number, among?: Bitset): boolean {
    let found = false;
    if (!this.vocabulary.isWord(entry)) return false;
    this.visit(this.vocabulary.terms[entry]!, (doc) => {
      found = holds(among?.words, doc) && this.hasWord(doc, entry, true);
      return found;
    });
    return found;
  }
}
