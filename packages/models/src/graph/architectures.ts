import { quote } from '@hybrid/core';
import type { TransformerConfig } from '../model/spec.ts';

/** The members of the BERT family compute nearly the same thing. They differ mostly in what they call their weights. */
export interface Architecture {
  /** Followed by a layer's number. */
  layer: string;
  projections: [query: string, key: string, value: string];
  attentionOutput: string;
  attentionNorm: string;
  expand: string;
  contract: string;
  outputNorm: string;
  /** A cross-encoder's two last layers, and the operator between them. */
  classifier: [first: string, activation: 'Tanh' | 'Relu', second: string];
  /** Positions are counted from just past the padding token's id. */
  skipsPadding?: boolean;
  /** Attention is biased by how far apart two tokens are. */
  distanceBias?: string;
}

const BERT: Architecture = {
  layer: 'encoder.layer',
  projections: ['attention.self.query', 'attention.self.key', 'attention.self.value'],
  attentionOutput: 'attention.output.dense',
  attentionNorm: 'attention.output.LayerNorm',
  expand: 'intermediate.dense',
  contract: 'output.dense',
  outputNorm: 'output.LayerNorm',
  classifier: ['pooler.dense', 'Tanh', 'classifier'],
};

const ROBERTA: Architecture = {
  ...BERT,
  classifier: ['classifier.dense', 'Tanh', 'classifier.out_proj'],
  skipsPadding: true,
};

const MPNET: Architecture = {
  ...ROBERTA,
  projections: ['attention.attn.q', 'attention.attn.k', 'attention.attn.v'],
  attentionOutput: 'attention.attn.o',
  attentionNorm: 'attention.LayerNorm',
  distanceBias: 'encoder.relative_attention_bias',
};

const DISTILBERT: Architecture = {
  layer: 'transformer.layer',
  projections: ['attention.q_lin', 'attention.k_lin', 'attention.v_lin'],
  attentionOutput: 'attention.out_lin',
  attentionNorm: 'sa_layer_norm',
  expand: 'ffn.lin1',
  contract: 'ffn.lin2',
  outputNorm: 'output_layer_norm',
  classifier: ['pre_classifier', 'Relu', 'classifier'],
};

const ARCHITECTURES = new Map<string | undefined, Architecture>([
  ['bert', BERT],
  ['roberta', ROBERTA],
  ['xlm-roberta', ROBERTA],
  ['camembert', ROBERTA],
  ['mpnet', MPNET],
  ['distilbert', DISTILBERT],
]);

export function architectureOf(config: TransformerConfig): Architecture | undefined {
  return ARCHITECTURES.get(config.model_type);
}

/** What keeps us from writing this model's graph, if anything does. */
export function unsupportedFeature(config: TransformerConfig): string | undefined {
  const { hidden_act: activation = config.activation ?? 'gelu', position_embedding_type = 'absolute' } = config;
  if (!architectureOf(config)) return `the architecture ${quote(config.model_type)}`;
  if (activation !== 'gelu') return `the activation ${quote(activation)}`;
  return position_embedding_type === 'absolute' ? undefined : `positions of type ${quote(position_embedding_type)}`;
}

/** The row of the position table that the first token uses. */
export function firstPosition(config: TransformerConfig): number {
  return architectureOf(config)?.skipsPadding ? (config.pad_token_id ?? 1) + 1 : 0;
}
