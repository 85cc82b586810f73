import { checkVector, emptyWriteResult, HybridError } from '@hybrid/core';

/** The plainest `SourceTarget`: a map of documents, changed all at once or not at all. */
export class MapTarget {
  documents = new Map();
  fingerprints = new Map();
  /** The sources of each committed call. */
  writes = [];

  async sources() {
    return [...this.fingerprints].map(([source, fingerprint]) => ({ source, fingerprint }));
  }

  async replaceSources(updates, { signal } = {}) {
    const [documents, fingerprints] = [new Map(this.documents), new Map(this.fingerprints)];
    const result = emptyWriteResult();
    for (const update of updates) {
      const stale = new Set(this.idsOf(update.source));
      let count = 0;
      for await (const document of update.documents) {
        signal?.throwIfAborted();
        if (document.vector) checkVector('The vector', document.vector, 2);
        const holder = this.documents.get(document.id)?.source ?? update.source;
        if (holder !== update.source && update.takesFrom?.has(holder) === false)
          throw new HybridError('INVALID_DOCUMENT', `The id is held by ${holder}.`, 'Change it.');
        const before = JSON.stringify(documents.get(document.id));
        documents.set(document.id, { ...document, source: update.source });
        result[!before ? 'added' : before === JSON.stringify(documents.get(document.id)) ? 'unchanged' : 'updated']++;
        stale.delete(document.id);
        count++;
      }
      for (const id of stale) if (documents.get(id).source === update.source) documents.delete(id);
      result.removed += stale.size;
      if (count > 0 || update.fingerprint) fingerprints.set(update.source, update.fingerprint);
      else fingerprints.delete(update.source);
    }
    Object.assign(this, { documents, fingerprints });
    this.writes.push([...updates].map(({ source }) => source));
    return result;
  }

  idsOf(source) {
    return [...this.documents.values()].filter((document) => document.source === source).map(({ id }) => id);
  }

  get names() {
    return [...this.fingerprints.keys()].sort();
  }
}
