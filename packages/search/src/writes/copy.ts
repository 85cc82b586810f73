import { HybridError, type IndexSettings, quote, STALE, type WriteResult } from '@hybrid/core';
import type { Backend } from '../backend.ts';
import type { EmbeddingOptions } from '../embedding/embedding-run.ts';

const PAGE = 2000;

const vectorsOf = ({ model, dimensions }: IndexSettings): string =>
  `${dimensions} dimensions${model === undefined ? '' : ` from ${quote(model)}`}`;

async function hasMore(to: Backend, from: Backend, source: string): Promise<boolean> {
  const [there, here] = await Promise.all([to.idsOfSource(source), from.idsOfSource(source)]);
  return there.length > here.length;
}

/** Writes the settings, documents, vectors and fingerprints of one index into another. What is there already is skipped. */
export async function copy(from: Backend, to: Backend, { signal, onProgress }: EmbeddingOptions): Promise<WriteResult> {
  const [{ documents: total, settings }, target] = await Promise.all([from.status(), to.status()]);
  if (target.settings.dimensions !== undefined && vectorsOf(settings) !== vectorsOf(target.settings)) {
    const problem = `The target holds vectors of ${vectorsOf(target.settings)}, which are not the source's kind.`;
    throw new HybridError('MODEL_MISMATCH', problem, 'Copy into a new index.');
  }
  // Read first, so that a source that changes during the copy is left with a fingerprint that no longer matches.
  const sources = await from.sources();
  await to.configure(settings);
  const sum: WriteResult = { added: 0, updated: 0, unchanged: 0, removed: 0, embedded: 0 };
  const page = (cursor?: string) => from.list({ condition: undefined, cursor, limit: PAGE });
  for (let ids = await page(); ids.length > 0; ids = await page(ids.at(-1))) {
    const stored = (await from.read(ids)).filter((one) => one !== undefined);
    const result = await to.write({ signal }, (batch) => batch.restore(stored));
    for (const count of ['added', 'updated', 'unchanged'] as const) sum[count] += result[count];
    onProgress?.({ done: sum.added + sum.updated + sum.unchanged, total });
  }
  await to.write({ signal }, async (batch) => {
    for (const { source, fingerprint } of sources) {
      // A copy removes nothing, so the target may keep sections that the source has lost since an earlier one.
      const differs =
        fingerprint?.startsWith(STALE) === false && target.documents > 0 && (await hasMore(to, from, source));
      batch.setFingerprint(source, differs ? STALE + fingerprint : fingerprint);
    }
  });
  return sum;
}
