import { type KeywordLeg, LIMITS, type QueryWord, type Scored, type ScorePart, type Span } from '@hybrid/core';
import type { View } from './view.ts';

const NEAREST_OFFERED = 3;

/** The built-in inverted index as a keyword leg. */
export class LocalKeywordLeg implements KeywordLeg {
  readonly size: number;
  readonly words: readonly QueryWord[];
  readonly plainText: string;
  readonly corrections: readonly { from: string; to: string }[];
  readonly suggestion: string | undefined;
  readonly #view: View;

  constructor(view: View) {
    const { reader, query } = view.now;
    this.#view = view;
    this.size = reader.size;
    this.words = query.words;
    this.plainText = query.plainText;
    this.corrections = query.corrections;
    this.suggestion = query.suggestion;
  }

  async search(limit: number): Promise<Scored[]> {
    const { now, indexes } = this.#view;
    return indexes.ids.named(now.reader.search(now.query, limit, now.admitted));
  }

  async score(ids: readonly string[]): Promise<ArrayLike<number>> {
    const { reader, query } = this.#view.now;
    return this.#view.mapIds(ids, 0, (docs) => reader.score(query, docs));
  }

  async explain(id: string): Promise<ScorePart[]> {
    const { now, indexes } = this.#view;
    const doc = indexes.ids.numberOf(id);
    return doc === undefined ? [] : now.reader.explain(now.query, doc);
  }

  async frequency(key: string): Promise<number> {
    const { reader, query } = this.#view.now;
    return reader.holders(key, { query, most: LIMITS.holders + 1 }).length;
  }

  async holders(key: string): Promise<string[]> {
    const { now, indexes } = this.#view;
    const docs = now.reader.holders(key, { query: now.query, filter: now.admitted });
    return Array.from(docs, (doc) => indexes.ids.idOf(doc));
  }

  async nearest(key: string): Promise<string[]> {
    return this.#view.now.reader.nearest(key, NEAREST_OFFERED);
  }

  async codes(keys: readonly string[]): Promise<string[]> {
    const { reader } = this.#view.now;
    return keys.filter((key) => reader.isCode(key));
  }

  highlight(text: string): Span[] {
    const { reader, query } = this.#view.now;
    return reader.highlight(query, text);
  }

  passages(text: string, options: { limit: number; length: number }): (Span & { score: number })[] {
    const { reader, query } = this.#view.now;
    return reader.passages(query, text, options);
  }
}
