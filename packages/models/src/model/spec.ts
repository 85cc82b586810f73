import type { Prefixes } from '@hybrid/core';
import type { Precision } from '../options.ts';

/** The fields that we read from a model's `config.json`. */
export interface TransformerConfig {
  _name_or_path?: string;
  model_type?: string;
  architectures?: string[];
  id2label?: Record<string, string>;
  max_position_embeddings?: number;
  position_embedding_type?: string;
  pad_token_id?: number;
  layer_norm_eps?: number;
  hidden_act?: string;
  num_attention_heads?: number;
  num_hidden_layers?: number;
  /** DistilBERT's names for the three above. */
  activation?: string;
  n_heads?: number;
  n_layers?: number;
}

/** The fields that we read from `tokenizer_config.json`. */
export interface TokenizerConfig {
  model_max_length?: number;
  do_lower_case?: boolean;
  strip_accents?: boolean | null;
  tokenize_chinese_chars?: boolean;
}

export type Pooling = 'cls' | 'max' | 'mean' | 'mean_sqrt_len_tokens';

/** A linear layer after the pooling, with the path of its safetensors. */
export interface DenseLayer {
  path: string;
  tanh: boolean;
}

/** How a sentence-transformers model turns the states of its tokens into one vector. */
export interface Head {
  /** Several are joined end to end. */
  pooling: Pooling[];
  /** Whether the prefix's tokens are pooled too. */
  poolsPrefix: boolean;
  dense: DenseLayer[];
  normalize: boolean;
}

export type Task = 'embed' | 'rerank';

/** All that a worker needs to run a model, as plain data. */
export interface ModelSpec {
  name: string;
  task: Task;
  config: TransformerConfig;
  tokenizer: { path: string; config: TokenizerConfig };
  weights: { format: 'onnx' | 'safetensors'; path: string; bytes: number };
  precision: Precision;
  /** The most tokens in one input, the opening and closing ones included. */
  window: number;
  lowerCase: boolean;
  prefixes: Prefixes;
  head: Head;
}
