import { HybridClient, type RemoteIndex } from '@hybrid/client';
import { english } from '@hybrid/text';
import { request } from './wire.ts';

const DOCUMENTS = 2000;
const FILES = 10;
const WORDS = [
  ...english.stopWords,
  ...'refund parcel invoice gateway timeout password session token cache replica backup printer kettle warranty'.split(
    ' ',
  ),
];

const below = (count: number): number => Math.floor(Math.random() * count);
const pick = <T>(items: readonly T[]): T => items[below(items.length)]!;

/** With a code in it, so that the vocabulary keeps changing as a real one does. */
const sentence = (words: number): string =>
  `${Array.from({ length: words }, () => pick(WORDS)).join(' ')} E-${below(1e6)}`;

/** Reads and writes of every kind on a set of documents that does not grow, and a record of what must be stored. */
export class MixedLoad {
  /** Each has its own documents, so the order of the writes to one is known. */
  static readonly WRITERS = 4;
  readonly #url: string;
  readonly #index: RemoteIndex;
  readonly #texts = new Map<string, string>();

  constructor(url: string) {
    this.#url = url;
    this.#index = new HybridClient({ url }).index();
  }

  async fill(): Promise<void> {
    await this.#upsert(Array.from({ length: DOCUMENTS }, (_, i) => String(i)));
    await this.#index.embedPending();
  }

  read(): Promise<unknown> {
    const [index, query, filter] = [this.#index, sentence(4), { team: below(5) }];
    const search = async (options: object): Promise<void> => {
      const { degraded } = await index.search(query, options);
      if (degraded) throw new Error(degraded);
    };
    return pick<() => Promise<unknown>>([
      () => search({}),
      () => search({ filter, highlight: true, explain: true }),
      () => search({ method: 'bm25', typos: true }),
      () => search({ method: 'bm25', facets: ['team'], count: true }),
      () => index.complete(pick(WORDS).slice(0, 2)),
      () => index.get(String(below(DOCUMENTS))),
      () => index.scope(filter).list({ limit: 20 }),
      () => index.status(),
      () => this.#callTool(query),
    ])();
  }

  write(writer: number): Promise<void> {
    const own = (count: number): number => below(count / MixedLoad.WRITERS) * MixedLoad.WRITERS + writer;
    const ids = [String(own(DOCUMENTS)), String(own(DOCUMENTS))];
    return pick<() => Promise<void>>([
      () => this.#upsert(ids),
      () => this.#upsert(ids),
      () => this.#upsert(ids, 'as lines'),
      async () => {
        await this.#index.delete([ids[0]!]);
        this.#texts.delete(ids[0]!);
      },
      async () => {
        const [source, text] = [`${own(FILES * MixedLoad.WRITERS)}.txt`, sentence(30)];
        await this.#index.upload(source, text);
        this.#texts.set(`${source}#top`, text);
      },
    ])();
  }

  /** The ids under which `index` holds something else than the last acknowledged write. */
  async differences(index: RemoteIndex): Promise<string[]> {
    const stored = new Map((await index.list({ limit: 10_000 })).documents.map(({ id, text }) => [id, text]));
    return [...new Set([...stored.keys(), ...this.#texts.keys()])].filter(
      (id) => stored.get(id) !== this.#texts.get(id),
    );
  }

  async #upsert(ids: string[], asLines?: 'as lines'): Promise<void> {
    const documents = ids.map((id) => ({ id, text: sentence(20), metadata: { team: below(5) } }));
    const lines = documents.map((document) => JSON.stringify(document)).join('\n');
    if (asLines) await request(`${this.#url}/indexes/default/documents`, 'POST', lines, 'application/x-ndjson');
    else await this.#index.upsert(documents);
    for (const { id, text } of documents) this.#texts.set(id, text);
  }

  async #callTool(query: string): Promise<void> {
    const response = await fetch(`${this.#url}/mcp`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', accept: 'application/json, text/event-stream' },
      body: JSON.stringify({
        jsonrpc: '2.0',
        id: 1,
        method: 'tools/call',
        params: { name: 'search', arguments: { query } },
      }),
    });
    const answer = await response.text();
    if (!answer.includes('"citation"')) throw new Error(`MCP answered ${answer.slice(0, 200)}`);
  }
}
