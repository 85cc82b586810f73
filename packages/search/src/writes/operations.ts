import {
  allOf,
  type Condition,
  checkBatch,
  checkDocument,
  checkId,
  checkSource,
  HybridError,
  invalidOption,
  isRecord,
  Pacer,
  quote,
  type SourceUpdate,
  STALE,
  satisfies,
  type WriteResult,
} from '@hybrid/core';
import type { Backend } from '../backend.ts';
import type { Batch, BatchOptions } from './batch.ts';
import { type Draft, draftOf } from './draft.ts';
import { merged } from './values.ts';

/** A source is read this many documents at a time: enough to keep the model busy, and never the whole of it. */
const DRAFTS_AT_ONCE = 256;

export async function upsert(backend: Backend, documents: unknown, options: BatchOptions): Promise<WriteResult> {
  checkBatch('documents', documents);
  const drafts = new Map<string, Draft>();
  const pacer = new Pacer(options.signal);
  // The list is taken at once, since the caller may reuse it before the write resolves.
  for (const document of [...documents]) {
    const draft = draftOf(document, options.scope);
    drafts.set(draft.document.id, draft);
    if (pacer.due) await pacer.rest();
  }
  const latest = [...drafts.values()];
  return backend.write(options, (batch) => batch.put(latest), latest);
}

export async function patch(backend: Backend, patches: unknown, options: BatchOptions): Promise<WriteResult> {
  checkBatch('patches', patches);
  const changes = Array.from(patches, (change) => {
    const { id, metadata = null } = isRecord(change) ? change : {};
    const asDocument = { id, text: '', metadata };
    checkDocument(asDocument);
    return asDocument;
  });
  return backend.write(options, async (batch) => {
    const drafts = new Map<string, Draft>();
    const pacer = new Pacer(options.signal);
    for (const { id, metadata } of changes) {
      const before = drafts.get(id)?.document ?? (await backend.read([id]))[0]?.document;
      if (!before || (options.scope && !satisfies(before, options.scope))) throw notFound(id);
      drafts.set(id, draftOf({ ...before, metadata: merged(before.metadata, metadata) }, options.scope));
      if (pacer.due) await pacer.rest();
    }
    await batch.put([...drafts.values()]);
  });
}

export function notFound(id: string): HybridError {
  return new HybridError('NOT_FOUND', `No document has the id ${quote(id)}.`, 'Check the id, or upsert the document.');
}

export async function remove(backend: Backend, ids: unknown, options: BatchOptions): Promise<WriteResult> {
  checkBatch('ids', ids);
  const checked = [...ids];
  for (const id of checked) checkId(id);
  return backend.write(options, (batch) => removeFromSources(backend, batch, checked as string[]));
}

export function removeWhere(backend: Backend, filter: Condition, options: BatchOptions): Promise<WriteResult> {
  const listing = { condition: allOf([options.scope, filter]), cursor: undefined, limit: Infinity };
  return backend.write(options, async (batch) => removeFromSources(backend, batch, await backend.list(listing)));
}

/**
 * A source that has lost a document no longer matches its fingerprint, so the next sync reads or removes it. The
 * fingerprint outlives the last document too, since it holds the options that the source is read with.
 */
async function removeFromSources(backend: Backend, batch: Batch, ids: readonly string[]): Promise<void> {
  for (const source of await batch.remove(ids)) {
    const fingerprint = await backend.fingerprintOf(source);
    if (fingerprint?.startsWith(STALE) === false) batch.setFingerprint(source, STALE + fingerprint);
  }
}

export async function replaceSources(backend: Backend, updates: unknown, options: BatchOptions): Promise<WriteResult> {
  checkBatch('source updates', updates);
  return backend.write(options, async (batch) => {
    // Removal waits for the end, since a document may be moving from one source to another.
    const stale = new Set<string>();
    for (const { source, fingerprint, documents, takesFrom } of updates as Iterable<SourceUpdate>) {
      checkSource(source);
      if (fingerprint !== undefined && typeof fingerprint !== 'string')
        throw invalidOption(`The fingerprint of ${quote(source)}`, fingerprint, 'a string');
      if (takesFrom !== undefined && !(takesFrom instanceof Set))
        throw invalidOption('takesFrom', takesFrom, 'a Set of sources');
      if (!(Symbol.asyncIterator in Object(documents))) checkBatch('documents', documents);
      for (const id of await backend.idsOfSource(source)) stale.add(id);
      const drafts: Draft[] = [];
      for await (const document of documents) {
        const draft = draftOf(isRecord(document) ? { ...document, source } : document, options.scope);
        drafts.push({ ...draft, takesFrom });
        stale.delete(document.id);
        if (drafts.length === DRAFTS_AT_ONCE) await batch.put(drafts.splice(0));
      }
      await batch.put(drafts);
      if (!options.scope) batch.setFingerprint(source, fingerprint);
    }
    await batch.remove(stale);
  });
}
