import {
  allOf,
  type Cancellable,
  type Condition,
  type EngineCall,
  type EngineRecord,
  type IndexSettings,
  type Predicate,
  type Refusals,
  type Retrieval,
  type RetrievalRequest,
  resolveFields,
  type Scored,
  type SearchEngine,
  type Vector,
} from '@hybrid/core';
import { Analyzer } from '@hybrid/text';
import type { Listing, Stored } from '../../backend.ts';
import { analysisOf } from '../../local/settings.ts';
import { sameValue } from '../../writes/values.ts';
import { Fetched } from '../fetched.ts';
import type { Holdings } from '../holdings.ts';
import { RemoteKeywordLeg } from '../keyword/keyword-leg.ts';
import { Statistics } from '../keyword/statistics.ts';
import { isStop, TermReader } from '../keyword/terms.ts';
import { idOf, keyOf, refuseOptions, storedOf, unsupported } from '../records.ts';
import { RemoteVectorLeg } from '../vector-leg.ts';
import { browsing, lookups } from './catalog.ts';
import { predicateOf } from './filters.ts';
import { indexed } from './indexed.ts';
import { all, anyOf, hasMark, MARK } from './predicates.ts';
import { type Counts, countsOf, Totals } from './totals.ts';

const PAGE = 1000;

const analysedBy = ({ language = 'en', fields }: IndexSettings): unknown => [language, resolveFields(fields)];

/** An engine that holds the documents and runs both legs. Nothing of the index is kept in this process. */
export class ServedHoldings implements Holdings {
  readonly #engine: SearchEngine;
  readonly #totals: Totals;
  #settings: IndexSettings = {};
  #reader!: TermReader;

  constructor(engine: SearchEngine) {
    this.#engine = engine;
    this.#totals = new Totals(engine);
  }

  async load(): Promise<IndexSettings> {
    return {};
  }

  async close(): Promise<void> {}

  async check(settings: IndexSettings, stored: IndexSettings): Promise<void> {
    if (sameValue(analysedBy(settings), analysedBy(stored)) || (await this.counts()).documents === 0) return;
    throw unsupported(this.#engine, 'Changing `language` or `fields` of an index that has documents');
  }

  async use(settings: IndexSettings): Promise<void> {
    const { language } = await analysisOf(settings);
    this.#reader = new TermReader(new Analyzer({ language }), resolveFields(settings.fields));
    this.#settings = settings;
  }

  write(put: readonly EngineRecord[], remove: readonly string[], call: Cancellable): Promise<Refusals> {
    const records = put.map((record) => indexed(record, this.#reader));
    return this.#engine.write(records, remove, call);
  }

  async retrieve(request: RetrievalRequest, call: EngineCall): Promise<Retrieval> {
    const engine = this.#engine;
    const { syntax, prefix, typos, fields } = request.keyword;
    refuseOptions(engine, { syntax, prefix, typos, fields });
    const condition = allOf([request.scope, request.filter]);
    const [scope, admitted] = [this.#where(request.scope), this.#where(condition)];
    const totals = await this.#totals.of(scope, call);
    const [fetched, statistics] = [new Fetched(engine, call), new Statistics(engine, scope, call, totals)];
    const setting = { engine, call, fetched, statistics, request, scope, admitted };
    return {
      keyword: await RemoteKeywordLeg.of({ ...setting, reader: this.#reader, settings: this.#settings }),
      vector: new RemoteVectorLeg(totals.embedded, fetched, async (vector, limit) => {
        const records = await engine.searchVector(vector, { ...call, where: admitted, limit });
        return fetched.keep(records).map(({ document }) => document.id);
      }),
      catalog: browsing(engine, call, fetched, (filter) => this.#documents(allOf([request.scope, filter]))),
      ...lookups(fetched, condition),
    };
  }

  /** The server's own hybrid query, over the same terms and vectors. */
  async searchNatively(query: string, vector: Vector, limit: number, call: EngineCall): Promise<Scored[]> {
    if (!this.#engine.searchBoth) throw unsupported(this.#engine, "The server's own hybrid query");
    const terms = this.#reader.value(query).placed.filter((term) => !isStop(term));
    const hits = await this.#engine.searchBoth(terms, vector, { ...call, where: undefined, limit });
    return hits.map(({ key, score }) => ({ id: idOf(key), score }));
  }

  async complete(): Promise<never> {
    throw unsupported(this.#engine, '`complete`');
  }

  list({ condition, cursor, limit }: Listing): Promise<string[]> {
    return this.#ids(this.#documents(condition), cursor, limit);
  }

  waiting(): Promise<string[]> {
    return this.#ids(all([hasMark(MARK.document), { type: 'not', of: hasMark(MARK.embedded) }])!);
  }

  async withText(hashes: readonly number[]): Promise<Stored[]> {
    const where = anyOf(hashes.map((hash) => hasMark(MARK.text + hash)));
    return (await this.#engine.list({ where, limit: PAGE })).flatMap((record) => storedOf(record) ?? []);
  }

  counts(): Promise<Counts> {
    return countsOf(this.#engine, undefined, {});
  }

  async notes(): Promise<EngineRecord[]> {
    const notes: EngineRecord[] = [];
    for await (const page of this.#pages(hasMark(MARK.note))) notes.push(...page);
    return notes;
  }

  #where(condition: Condition | undefined): Predicate | undefined {
    return condition && predicateOf(this.#engine, condition);
  }

  #documents(condition: Condition | undefined): Predicate {
    return all([hasMark(MARK.document), this.#where(condition)])!;
  }

  async #ids(where: Predicate, cursor?: string, limit = Infinity): Promise<string[]> {
    const ids: string[] = [];
    const after = cursor === undefined ? undefined : keyOf(cursor);
    for await (const page of this.#pages(where, after, limit)) ids.push(...page.map(({ key }) => idOf(key)));
    return ids;
  }

  async *#pages(where: Predicate, after?: string, most = Infinity): AsyncIterable<EngineRecord[]> {
    for (let [left, cursor] = [most, after]; left > 0; left -= PAGE) {
      const page = await this.#engine.list({ where, after: cursor, limit: Math.min(left, PAGE) });
      yield page;
      if (page.length < PAGE) return;
      cursor = page.at(-1)!.key;
    }
  }
}
