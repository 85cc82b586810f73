import {
  addWriteResult,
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
import { sameValue } from './values.ts';

const PAGE = 2000;

const vectorsOf = ({ model, dimensions }: IndexSettings): string =>
  `${dimensions} dimensions${model === undefined ? '' : ` from ${quote(model)}`}`;

const mismatch = (problem: string): HybridError => new HybridError('MODEL_MISMATCH', problem, 'Copy into a new index.');

/** A target with documents keeps its own settings, and learns only what made the vectors. Throws if they would not fit. */
function settingsToTake(source: IndexSettings, { documents, settings: target }: IndexStatus): IndexSettings {
  if (target.dimensions !== undefined && vectorsOf(source) !== vectorsOf(target)) {
    throw mismatch(`The target holds vectors of ${vectorsOf(target)}, which are not the source's kind.`);
  }
  if (documents === 0) return source;
  const { model, dimensions } = source;
  if (dimensions === undefined) return {};
  if (target.model !== undefined && target.model !== model) {
    throw mismatch(
      `The target embeds with ${quote(target.model)}, and the source has vectors of ${vectorsOf(source)}.`,
    );
  }
  if (model === undefined) return { dimensions };
  const [ours, theirs] = [embeddedFields(source), embeddedFields(target)];
  if (sameValue(ours, theirs)) return { model, dimensions };
  throw mismatch(`The source's vectors were made from ${ours.join(', ')}, and the target embeds ${theirs.join(', ')}.`);
}

async function hasMore(to: Backend, from: Backend, source: string): Promise<boolean> {
  const [there, here] = await Promise.all([to.idsOfSource(source), from.idsOfSource(source)]);
  return there.length > here.length;
}

/** Writes the documents, vectors and fingerprints of one index into another. What is there already is skipped. */
export async function copy(from: Backend, to: Backend, { signal, onProgress }: EmbeddingOptions): Promise<WriteResult> {
  const [{ documents: total, settings }, target] = await Promise.all([from.status(), to.status()]);
  const taken = settingsToTake(settings, target);
  // Read first, so that a source that changes during the copy is left with a fingerprint that no longer matches.
  const sources = await from.sources();
  await to.configure(taken);
  const sum = emptyWriteResult();
  const page = (cursor?: string) => from.list({ condition: undefined, cursor, limit: PAGE });
  for (let ids = await page(); ids.length > 0; ids = await page(ids.at(-1))) {
    const stored = (await from.read(ids)).filter((one) => one !== undefined);
    addWriteResult(sum, await to.write({ signal }, (batch) => batch.restore(stored)));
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
