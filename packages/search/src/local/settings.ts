import { InvertedIndex } from '@hybrid/bm25';
import {
  checkKeys,
  type Embedder,
  HybridError,
  IdTable,
  type IndexSettings,
  quote,
  resolveFields,
  type Store,
  type Write,
} from '@hybrid/core';
import { loadLanguage } from '@hybrid/text';
import { checkRanking } from '../request/ranking.ts';
import { copyValue, sameValue } from '../writes/values.ts';
import type { Analysis } from './indexes.ts';

/** The settings that a caller chooses. The model and the dimensions follow from what is written. */
export type ChosenSettings = {
  [Key in 'language' | 'fields' | 'synonyms' | 'ranking']?: IndexSettings[Key] | undefined;
};

export async function analysisOf({ language, fields }: IndexSettings): Promise<Analysis> {
  return {
    language: language === undefined ? undefined : await loadLanguage(language),
    fields: Object.fromEntries(resolveFields(fields).map(({ name, ...options }) => [name, options])),
  };
}

/** A copy of the settings that were given. An index is built with them first, so nothing it refuses is ever stored. */
export async function checkChosen({ language, fields, synonyms, ranking }: ChosenSettings): Promise<IndexSettings> {
  if (ranking !== undefined) checkKeys('ranking', ranking, ['method', 'fusion', 'k1', 'b']);
  checkRanking(ranking ?? {});
  const chosen = { language, fields, synonyms, ranking } as IndexSettings;
  new InvertedIndex(new IdTable(), { ...(await analysisOf(chosen)), synonyms });
  return copyValue(chosen);
}

export function checkModel({ model }: IndexSettings, embedder: Embedder | undefined): void {
  if (!embedder || model === undefined || model === embedder.model) return;
  throw new HybridError(
    'MODEL_MISMATCH',
    `The index holds vectors from ${quote(model)}, and the embedder is ${quote(embedder.model)}.`,
    'Use the same model, or move the index to the new one with `reembed: true` or `hybrid index --model`.',
  );
}

export const embeddedFields = ({ fields }: IndexSettings): string[] =>
  resolveFields(fields).flatMap(({ name, embed }) => (embed ? name : []));

/** The writes that bring a store to the chosen settings and the embedder's model. Throws if vectors would be lost. */
export function planSettings(
  store: Store,
  chosen: IndexSettings,
  { embedder, reembed }: { embedder?: Embedder | undefined; reembed?: boolean | undefined },
): Write[] {
  const stored = store.state().settings;
  const settings = { ...stored, ...chosen };
  const otherModel = embedder !== undefined && embedder.model !== stored.model;
  const otherFields = stored.model !== undefined && !sameValue(embeddedFields(stored), embeddedFields(settings));
  if (reembed && embedder && (otherModel || otherFields)) {
    if (store.hasSuppliedVectors()) {
      const problem = 'The index holds vectors that were supplied with their documents, and cannot make them again.';
      throw new HybridError('MODEL_MISMATCH', problem, 'Upsert those documents into a new index.');
    }
    const { dimensions: _, ...kept } = settings;
    return [{ type: 'drop-embeddings' }, { type: 'settings', settings: { ...kept, model: embedder.model } }];
  }
  checkModel(stored, embedder);
  if (otherFields) {
    throw new HybridError(
      'MODEL_MISMATCH',
      `The index's vectors were made from ${embeddedFields(stored).join(', ')}, and other fields are now to be embedded.`,
      'Give a new field `embed: false`, or open the index with its embedder and `reembed: true`.',
    );
  }
  return sameValue(stored, settings) ? [] : [{ type: 'settings', settings }];
}
