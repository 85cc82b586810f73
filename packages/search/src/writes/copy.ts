import {
  addWriteResult,
  type Embedder,
  emptyWriteResult,
  HybridError,
  type IndexSettings,
  quote,
  STALE,
  type WriteResult,
} from '@hybrid/core';
import type { IndexStatus } from '../api/results.ts';
import type { Backend } from '../backend.ts';
import type { EmbeddingOptions } from '../embedding/embedding-run.ts';
import { embeddedFields } from '../local/settings.ts';
import { copyValue, sameValue } from './values.ts';

const PAGE = 2000;

interface Target {
  backend: Backend;
  embedder: Embedder | undefined;
}

const vectorsOf = ({ model, dimensions }: IndexSettings): string =>
  `${dimensions} dimensions${model === undefined ? '' : ` from ${quote(model)}`}`;

const mismatch = (problem: string): HybridError => new HybridError('MODEL_MISMATCH', problem, 'Copy into a new index.');

/**
 * An empty target has the source's settings laid over its own. One with documents learns only what made the vectors.
 * Throws unless the target would then describe those vectors truly, and could go on with its `embedder`.
 */
function settingsToTake(source: IndexSettings, status: IndexStatus, embedder: Embedder | undefined): IndexSettings {
  const { documents, settings: target } = status;
  if (target.dimensions !== undefined && vectorsOf(source) !== vectorsOf(target)) {
    throw mismatch(`The target holds vectors of ${vectorsOf(target)}, which are not the source's kind.`);
  }
  const { model, dimensions } = source;
  if (documents > 0 && dimensions === undefined) return {};
  const taken = documents === 0 ? source : copyValue({ model, dimensions } as IndexSettings);
  if (model === undefined && dimensions === undefined) return taken;
  const own = embedder?.model ?? (documents === 0 ? (model ?? target.model) : target.model);
  if (own !== undefined && own !== model) {
    const theirs = dimensions === undefined ? `embeds with ${quote(model)}` : `has vectors of ${vectorsOf(source)}`;
    throw mismatch(`The target embeds with ${quote(own)}, and the source ${theirs}.`);
  }
  const [ours, theirs] = [embeddedFields(source), embeddedFields({ ...target, ...taken })];
  if (model === undefined || dimensions === undefined || sameValue(ours, theirs)) return taken;
  throw mismatch(`The source's vectors were made from ${ours.join(', ')}, and the target embeds ${theirs.join(', ')}.`);
}

async function hasMore(to: Backend, from: Backend, source: string): Promise<boolean> {
  const [there, here] = await Promise.all([to.idsOfSource(source), from.idsOfSource(source)]);
  return there.length > here.length;
}

/** Writes the documents, vectors and fingerprints of one index into another. What is there already is skipped. */
export async function copy(
  from: Backend,
  { backend: to, embedder }: Target,
  { signal, onProgress }: EmbeddingOptions,
): Promise<WriteResult> {
  const [{ documents: total, settings }, target] = await Promise.all([from.status(), to.status()]);
  const taken = settingsToTake(settings, target, embedder);
  // Read first, so that a source that changes during the copy is left with a fingerprint that no longer matches.
  const sources = await from.sources();
  // A document may have moved between these since an earlier copy. Those of the target's other sources stay.
  const takesFrom = new Set(sources.map(({ source }) => source));
  await to.configure(taken);
  const sum = emptyWriteResult();
  const page = (cursor?: string) => from.list({ condition: undefined, cursor, limit: PAGE });
  for (let ids = await page(); ids.length > 0; ids = await page(ids.at(-1))) {
    const stored = (await from.read(ids)).filter((one) => one !== undefined);
    addWriteResult(sum, await to.write({ signal }, (batch) => batch.restore(stored, takesFrom)));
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
