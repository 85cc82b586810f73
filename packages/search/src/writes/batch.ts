import {
  type Condition,
  checkVector,
  type Document,
  type Embedding,
  emptyWriteResult,
  fieldTexts,
  Pacer,
  quote,
  satisfies,
  type Write,
  type WriteResult,
} from '@hybrid/core';
import type { EmbeddingOptions, EmbeddingRun } from '../embedding/embedding-run.ts';
import { type Reading, readingOf, sameReading } from '../embedding/reading.ts';
import type { WriteContext } from './context.ts';
import { checkInScope, checkMayReplace, type Draft } from './draft.ts';
import { sameValue } from './values.ts';

/** How many writes, and how much text, go to the store at once. Handing over more would hold the event loop. */
const FLUSH_AT = { writes: 256, characters: 2 ** 20 };

export interface BatchOptions extends EmbeddingOptions {
  scope?: Condition | undefined;
}

/** The readings among `drafts` that need vectors and have none. */
export function* unembedded(context: WriteContext, drafts: Iterable<Draft>): Iterable<Reading> {
  for (const { document, vector } of drafts) {
    if (!vector && !keptEmbedding(context, document, context.store.get(document.id))) {
      yield readingOf(document, context.fields);
    }
  }
}

/** A document keeps its vectors, whoever made them, for as long as what the model would read stays the same. */
function keptEmbedding({ store, fields }: WriteContext, document: Document, before?: Document): Embedding | undefined {
  const same = before && sameReading(readingOf(before, fields), readingOf(document, fields));
  return same ? store.embedding(document.id) : undefined;
}

/** One transaction. It compares what the caller wants with what is stored, and writes only the difference. */
export class Batch {
  readonly #result: WriteResult = emptyWriteResult();
  readonly #context: WriteContext;
  readonly #run: EmbeddingRun;
  readonly #send: (writes: Write[]) => Promise<void>;
  readonly #options: BatchOptions;
  readonly #pacer: Pacer;
  /** The store shows only committed writes, so what it says of these ids is out of date. */
  readonly #written = new Set<string>();
  #writes: Write[] = [];
  #characters = 0;
  #dimensions: number | undefined;

  constructor(
    context: WriteContext,
    run: EmbeddingRun,
    send: (writes: Write[]) => Promise<void>,
    options: BatchOptions,
  ) {
    this.#context = context;
    this.#run = run;
    this.#send = send;
    this.#options = options;
    this.#pacer = new Pacer(options.signal);
    this.#dimensions = context.settings.dimensions;
  }

  async put(drafts: readonly Draft[]): Promise<void> {
    if (this.#context.embedsOnWrite) await this.#run.embed(unembedded(this.#context, drafts), this.#options);
    for (const draft of drafts) {
      this.#put(draft);
      if (this.#due) await this.#flush();
    }
  }

  /** Writes documents with the embeddings that another index gave them. `takesFrom` is as in `SourceUpdate`. */
  async restore(
    stored: readonly { document: Document; embedding: Embedding | undefined }[],
    takesFrom: ReadonlySet<string>,
  ): Promise<void> {
    for (const { document, embedding } of stored) {
      const before = this.#context.store.get(document.id);
      if (before) checkMayReplace({ document, takesFrom }, before);
      this.#putWith(document, before, embedding);
      if (this.#due) await this.#flush();
    }
  }

  /** Skips ids that are unknown, outside the scope or written in this batch. Returns the sources that lost documents. */
  async remove(ids: Iterable<string>): Promise<Set<string>> {
    const { scope } = this.#options;
    const sources = new Set<string>();
    for (const id of ids) {
      const before = this.#written.has(id) ? undefined : this.#context.store.get(id);
      if (before && (!scope || satisfies(before, scope))) {
        if (before.source !== undefined) sources.add(before.source);
        this.#written.add(id);
        this.#writes.push({ type: 'remove', id });
        this.#result.removed++;
      }
      if (this.#due) await this.#flush();
    }
    return sources;
  }

  /** Gives documents that wait for vectors those that the run has made. */
  async embed(ids: Iterable<string>): Promise<void> {
    const { store, fields } = this.#context;
    for (const id of ids) {
      const document = store.embedding(id) ? undefined : store.get(id);
      const embedding = document && this.#run.find(readingOf(document, fields));
      if (embedding) this.#writes.push({ type: 'embed', id, embedding: this.#checked(id, embedding) });
      if (this.#due) await this.#flush();
    }
  }

  setFingerprint(source: string, fingerprint: string | undefined): void {
    this.#writes.push({ type: 'source', source, fingerprint });
  }

  async finish(): Promise<WriteResult> {
    const { settings, embedder } = this.#context;
    const [model, dimensions] = [settings.model ?? embedder?.model, this.#dimensions];
    if (model !== settings.model || dimensions !== settings.dimensions) {
      const learnt = { ...(model !== undefined && { model }), ...(dimensions !== undefined && { dimensions }) };
      this.#writes.push({ type: 'settings', settings: { ...settings, ...learnt } });
    }
    await this.#flush();
    return { ...this.#result, embedded: this.#run.embedded };
  }

  #put(draft: Draft): void {
    const { document, vector } = draft;
    const { store, fields } = this.#context;
    const { id, text } = document;
    const before = store.get(id);
    if (before) {
      checkInScope(before, this.#options.scope);
      checkMayReplace(draft, before);
    }
    const wanted = vector
      ? { textHash: undefined, pieces: [{ start: 0, end: text.length, vector }] }
      : (keptEmbedding(this.#context, document, before) ?? this.#run.find(readingOf(document, fields)));
    this.#putWith(document, before, wanted);
  }

  #putWith(document: Document, before: Document | undefined, wanted: Embedding | undefined): void {
    const { store, fields } = this.#context;
    const { id, text } = document;
    const repeated = this.#written.has(id);
    const sameVectors = !repeated && sameEmbedding(before && store.embedding(id), wanted);
    if (sameVectors && sameValue(before, document)) {
      this.#result.unchanged++;
      return;
    }
    const textChanged =
      repeated ||
      !before ||
      fields.some(({ name }) => !sameValue(fieldTexts(before, name), fieldTexts(document, name)));
    const embedding = wanted ? this.#checked(id, wanted) : null;
    this.#writes.push({ type: 'put', document, textChanged, ...(!sameVectors && { embedding }) });
    this.#characters += text.length;
    this.#written.add(id);
    if (!repeated) this.#result[before ? 'updated' : 'added']++;
  }

  #checked(id: string, embedding: Embedding): Embedding {
    for (const { vector } of embedding.pieces) {
      this.#dimensions ??= vector.length;
      if (vector.length !== this.#dimensions) checkVector(`The vector of ${quote(id)}`, vector, this.#dimensions);
    }
    return embedding;
  }

  get #due(): boolean {
    return this.#writes.length >= FLUSH_AT.writes || this.#characters >= FLUSH_AT.characters || this.#pacer.due;
  }

  async #flush(): Promise<void> {
    this.#options.signal?.throwIfAborted();
    const writes = this.#writes;
    [this.#writes, this.#characters] = [[], 0];
    if (writes.length > 0) await this.#send(writes);
    if (this.#pacer.due) await this.#pacer.rest();
  }
}

function sameEmbedding(a: Embedding | undefined, b: Embedding | undefined): boolean {
  if (a === b || !a || !b) return a === b;
  if (a.textHash !== b.textHash || a.pieces.length !== b.pieces.length) return false;
  return a.pieces.every(({ end, vector }, i) => {
    const other = b.pieces[i]!;
    return end === other.end && vector.length === other.vector.length && vector.every((x, j) => x === other.vector[j]);
  });
}
