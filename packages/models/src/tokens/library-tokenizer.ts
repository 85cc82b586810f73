import { PreTrainedTokenizer } from '@xenova/transformers/src/tokenizers.js';
import type { TokenizerDefinition } from './definition.ts';
import { Unigram } from './unigram.ts';

/** @xenova/transformers' tokenizer, corrected where it differs from the tokenizers that models are trained with. */
export function libraryTokenizer(definition: TokenizerDefinition): PreTrainedTokenizer {
  for (const step of definition.pre_tokenizer?.pretokenizers ?? [definition.pre_tokenizer]) {
    // Newer files say this with `prepend_scheme` alone, which the library would take for "never".
    if (step?.type === 'Metaspace') step.add_prefix_space ??= step.prepend_scheme !== 'never';
  }
  const tokenizer =
    definition.model.type === 'Unigram' ? withUnigram(definition) : new PreTrainedTokenizer(definition, {});
  for (const step of tokenizer.normalizer?.normalizers ?? [tokenizer.normalizer]) {
    if (!step) continue;
    const normalize = step.normalize.bind(step);
    if (step.config.type === 'BertNormalizer') {
      // The library strips only Latin accents, and lower-cases a word's last Σ to ς.
      step.stripAccents = (text) => text.normalize('NFD').replace(/\p{Mn}/gu, '');
      if (step.config.lowercase) step.normalize = (text) => normalize(text.replaceAll('Σ', 'σ'));
    }
    // SentencePiece reads a zero-width joiner as a space.
    if (step.config.type === 'Precompiled') step.normalize = (text) => normalize(text.replaceAll('\u200d', ' '));
  }
  return tokenizer;
}

function withUnigram(definition: TokenizerDefinition): PreTrainedTokenizer {
  const vocabulary = definition.model.vocab as [string, number][];
  // The library sees the vocabulary only as far as the unknown token.
  const model = { ...definition.model, vocab: vocabulary.slice(0, definition.model.unk_id! + 1) };
  const tokenizer = new PreTrainedTokenizer({ ...definition, model }, {});
  const unigram = new Unigram(vocabulary);
  for (const [added, id] of tokenizer.model.tokens_to_ids) unigram.ids.set(added, id);
  const tokenize = unigram.cut.bind(unigram);
  Object.assign(tokenizer.model, { vocab: unigram.pieces, tokens_to_ids: unigram.ids, tokenize });
  return tokenizer;
}
