import { readFileSync } from 'node:fs';
import type { ModelSpec } from '../model/spec.ts';

/** The fields that we read from a `tokenizer.json`. */
export interface TokenizerDefinition {
  [part: string]: unknown;
  model: { [setting: string]: unknown; type?: string; vocab: object; merges?: (string | string[])[]; unk_id?: number };
  decoder?: { type: string } | null;
  pre_tokenizer?: PreTokenizerDefinition | null;
}

interface PreTokenizerDefinition {
  type: string;
  pretokenizers?: PreTokenizerDefinition[];
  add_prefix_space?: boolean;
  prepend_scheme?: string;
}

/** Reads a `tokenizer.json` of any age, or BERT's `vocab.txt`, into the form that the library expects. */
export function readDefinition({ path, config }: ModelSpec['tokenizer']): TokenizerDefinition {
  const content = readFileSync(path, 'utf8');
  if (path.endsWith('.txt')) return wordPiece(content.split(/\r?\n/), config);
  const definition: TokenizerDefinition = JSON.parse(content);
  const { model } = definition;
  // Older files leave the type to be inferred, and newer ones write each merge as a pair.
  model.type ??= model.merges ? 'BPE' : Array.isArray(model.vocab) ? 'Unigram' : 'WordPiece';
  model.merges &&= model.merges.map((merge) => [merge].flat().join(' '));
  return definition;
}

function wordPiece(tokens: string[], config: ModelSpec['tokenizer']['config']): TokenizerDefinition {
  const { do_lower_case = true, strip_accents = null, tokenize_chinese_chars = true } = config;
  const vocab = Object.fromEntries(tokens.map((token, id) => [token, id]));
  return {
    added_tokens: [],
    normalizer: {
      type: 'BertNormalizer',
      clean_text: true,
      handle_chinese_chars: tokenize_chinese_chars,
      lowercase: do_lower_case,
      strip_accents,
    },
    pre_tokenizer: { type: 'BertPreTokenizer' },
    post_processor: { type: 'BertProcessing', cls: ['[CLS]'], sep: ['[SEP]'] },
    decoder: null,
    model: { type: 'WordPiece', vocab, unk_token: '[UNK]', continuing_subword_prefix: '##' },
  };
}
