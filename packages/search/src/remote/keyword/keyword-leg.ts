import type { KeywordQuery } from '@hybrid/bm25';
import {
  Bitset,
  type EngineCall,
  type IndexSettings,
  type KeywordLeg,
  LIMITS,
  type Predicate,
  type RetrievalRequest,
  type Scored,
  type ScorePart,
  type SearchEngine,
  type Span,
  type WeightedTerm,
} from '@hybrid/core';
import type { Fetched } from '../fetched.ts';
import { all, hasCode, hasTerm, holdsKey } from '../served/predicates.ts';
import { type Stage, Stages } from '../stages.ts';
import { candidateTerms, requiredTerms, synonymsFor, textOf } from './candidates.ts';
import { type Parsed, Scratch } from './scratch.ts';
import type { Statistics } from './statistics.ts';
import { gramsOf, isCode, type TermReader, type Value } from './terms.ts';

/** The documents that share the most stretches with a missing code hold the codes that are likest. Each code costs a search. */
const LIKE = { documents: 50, codes: 8, offered: 3 };

/** Documents are read to see whether their words stand in a row. Words that more than this many share are no rare code. */
const MOST_READ_FOR_ORDER = 2 * LIMITS.holders;

/** What one search has to work with. */
export interface Setting {
  engine: SearchEngine;
  call: EngineCall;
  fetched: Fetched;
  reader: TermReader;
  settings: IndexSettings;
  statistics: Statistics;
  request: RetrievalRequest;
  scope: Predicate | undefined;
  /** The scope and the filter. */
  admitted: Predicate | undefined;
}

/** The engine's BM25 picks the candidates, and the built-in index scores them. */
export class RemoteKeywordLeg implements KeywordLeg {
  readonly size: number;
  readonly plainText: string;
  readonly corrections: KeywordLeg['corrections'] = [];
  readonly suggestion: string | undefined;
  readonly #setting: Setting;
  readonly #scratch: Scratch;
  readonly #texts: [typed: Value, synonyms: Value];
  readonly #stages = new Stages((depth) => this.#candidates(depth));
  readonly #sought = new Set<string>();
  #asked!: { terms: WeightedTerm[]; where: Predicate | undefined };

  private constructor(setting: Setting) {
    const { reader, settings, statistics, request } = setting;
    const typed = reader.value(request.query);
    const synonyms = synonymsFor(typed, settings.synonyms ?? [], reader);
    const options = { analyzer: reader.analyzer, fields: settings.fields, synonyms };
    const how = { ...request.keyword, ...request.bm25, assisted: request.assisted };
    this.size = statistics.size;
    this.plainText = request.query;
    this.#setting = setting;
    this.#texts = [typed, reader.value(textOf(synonyms))];
    this.#scratch = new Scratch(options, `${request.query}\n${textOf(synonyms)}`, statistics, request.query, how);
  }

  static async of(setting: Setting): Promise<RemoteKeywordLeg> {
    const leg = new RemoteKeywordLeg(setting);
    const codes = setting.request.assisted ? leg.#texts[0].written.filter(isCode) : [];
    const counting = Promise.all(codes.map((key) => setting.statistics.count(holdsKey(key))));
    const [counts] = await Promise.all([counting, leg.#scratch.add([])]);
    const parsed = await leg.#fetchLike(codes.filter((_, i) => counts[i] === 0));
    const where = all([setting.admitted, requiredTerms(parsed, ...leg.#texts)]);
    leg.#asked = { terms: candidateTerms(parsed, ...leg.#texts), where };
    return leg;
  }

  get words(): KeywordQuery['words'] {
    return this.#scratch.parsed.query.words;
  }

  search(limit: number): Promise<Scored[]> {
    return this.#stages.top(limit);
  }

  async score(ids: readonly string[]): Promise<number[]> {
    const { reader, query } = await this.#having(ids);
    const docs = this.#numbers(ids);
    const scores = new Map(
      Array.from(reader.score(query, docs), (score, i) => [this.#scratch.ids.idOf(docs[i]!), score]),
    );
    return ids.map((id) => scores.get(id) ?? 0);
  }

  async explain(id: string): Promise<ScorePart[]> {
    const { reader, query } = await this.#having([id]);
    return Array.from(this.#numbers([id])).flatMap((doc) => reader.explain(query, doc));
  }

  async frequency(key: string): Promise<number> {
    const { statistics, scope } = this.#setting;
    const [marked, inside] = await Promise.all([statistics.count(holdsKey(key)), this.#holdingInside(key, scope)]);
    return Math.max(marked, inside.length);
  }

  async holders(key: string): Promise<string[]> {
    const { admitted } = this.#setting;
    const lists = await Promise.all([this.#list([holdsKey(key), admitted]), this.#holdingInside(key, admitted)]);
    return [...new Set(lists.flat())];
  }

  async nearest(key: string): Promise<string[]> {
    if (!isCode(key)) return [];
    await this.#fetchLike([key]);
    return this.#scratch.ask((reader) => reader.nearest(key, LIKE.offered));
  }

  async codes(keys: readonly string[]): Promise<string[]> {
    const counts = await Promise.all(keys.map((key) => this.#setting.statistics.count(hasCode(key))));
    return keys.filter((_, i) => counts[i]! > 0);
  }

  highlight(text: string): Span[] {
    const { reader, query } = this.#scratch.parsed;
    return reader.highlight(query, text);
  }

  passages(text: string, options: { limit: number; length: number }): (Span & { score: number })[] {
    const { reader, query } = this.#scratch.parsed;
    return reader.passages(query, text, options);
  }

  async #candidates(limit: number): Promise<Stage> {
    const { engine, call, fetched } = this.#setting;
    const { terms, where } = this.#asked;
    const records = terms.length > 0 ? await engine.searchTerms(terms, { ...call, where, limit }) : [];
    const ids = fetched.keep(records).map(({ document }) => document.id);
    const { reader, query } = await this.#having(ids);
    const hits = reader.search(query, ids.length, Bitset.from(this.#numbers(ids)));
    return { hits: this.#scratch.ids.named(hits), last: records.length < limit };
  }

  async #list(predicates: readonly (Predicate | undefined)[], limit: number = LIMITS.resultDepth): Promise<string[]> {
    const { engine, call, fetched } = this.#setting;
    const records = await engine.list({ ...call, where: all(predicates), limit });
    return fetched.keep(records).map(({ document }) => document.id);
  }

  /** A long identifier inside a longer one, as a UUID in a URL, has no mark. It is found by its words in a row. */
  async #holdingInside(key: string, within: Predicate | undefined): Promise<string[]> {
    const { parsed } = this.#scratch;
    const words = parsed.query.longRuns.get(key)?.terms.map((term) => hasTerm(parsed.reader.termText(term) ?? ''));
    if (!words) return [];
    const ids = await this.#list([...words, within], MOST_READ_FOR_ORDER);
    const { reader, query } = await this.#having(ids);
    const docs = reader.holders(key, { query, filter: Bitset.from(this.#numbers(ids)) });
    return Array.from(docs, (doc) => this.#scratch.ids.idOf(doc));
  }

  /** Brings in documents with codes like some that the index lacks. */
  async #fetchLike(keys: readonly string[]): Promise<Parsed> {
    const { engine, call, fetched, scope } = this.#setting;
    const unsought = keys.filter((key) => !this.#sought.has(key) && this.#sought.add(key).size <= LIKE.codes);
    const searches = unsought.map((key) => {
      const terms = Array.from(new Set(gramsOf(key)), (term) => ({ term, boost: 1 }));
      return engine.searchTerms(terms, { ...call, where: scope, limit: LIKE.documents });
    });
    return this.#scratch.add(fetched.keep((await Promise.all(searches)).flat()).map(({ document }) => document));
  }

  async #having(ids: readonly string[]): Promise<Parsed> {
    return this.#scratch.add((await this.#setting.fetched.load(ids)).flatMap((stored) => stored?.document ?? []));
  }

  #numbers(ids: readonly string[]): Int32Array {
    return Int32Array.from(ids.flatMap((id) => this.#scratch.ids.numberOf(id) ?? []));
  }
}
