import { Random } from '@hybrid/testkit';
import { architectureOf } from '../graph/architectures.ts';

const WIDTH = 16;
const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];
const VOCABULARY = [
  '[CLS]',
  '[PAD]',
  '[SEP]',
  '[UNK]',
  '[MASK]',
  ...LETTERS,
  ...LETTERS.map((letter) => `##${letter}`),
];

/** The bytes of a safetensors file. `tensors` maps each name to `{ dtype, shape, values }`, with a typed array. */
export function safetensors(tensors) {
  const header = {};
  let end = 0;
  for (const [name, { dtype = 'F32', shape, values }] of Object.entries(tensors)) {
    header[name] = { dtype, shape, data_offsets: [end, end + values.byteLength] };
    end += values.byteLength;
  }
  return withHeader(header, Buffer.concat(Object.values(tensors).map(({ values }) => Buffer.from(values.buffer))));
}

export function withHeader(header, data) {
  const json = Buffer.from(JSON.stringify(header));
  return Buffer.concat([Buffer.from(BigUint64Array.of(BigInt(json.length)).buffer), json, data]);
}

/** Seeded weights for each layer in `shapes`, with a bias unless it is a table. */
function weights(shapes) {
  const random = new Random(1);
  const tensor = (shape) => ({ shape, values: random.vector(shape.reduce((a, b) => a * b)).map((x) => x / 2) });
  const entries = Object.entries(shapes).flatMap(([layer, shape]) => [
    [`${layer}.weight`, tensor(shape)],
    ...(/(_embeddings|_bias)$/.test(layer) ? [] : [[`${layer}.bias`, tensor(shape.slice(0, 1))]]),
  ]);
  return safetensors(Object.fromEntries(entries));
}

function encoder(type) {
  const names = architectureOf({ model_type: type });
  const layer = {
    ...Object.fromEntries([...names.projections, names.attentionOutput].map((name) => [name, [WIDTH, WIDTH]])),
    [names.attentionNorm]: [WIDTH],
    [names.expand]: [2 * WIDTH, WIDTH],
    [names.contract]: [WIDTH, 2 * WIDTH],
    [names.outputNorm]: [WIDTH],
  };
  return weights({
    'embeddings.word_embeddings': [VOCABULARY.length, WIDTH],
    'embeddings.position_embeddings': [64, WIDTH],
    ...(type.includes('roberta') || type === 'bert' ? { 'embeddings.token_type_embeddings': [2, WIDTH] } : {}),
    'embeddings.LayerNorm': [WIDTH],
    ...(names.distanceBias && { [names.distanceBias]: [32, 2] }),
    ...Object.fromEntries(Object.entries(layer).map(([name, shape]) => [`${names.layer}.0.${name}`, shape])),
  });
}

/** The files of a one-layer sentence-transformers model with random weights, a token a letter and a window of 40. */
export function tinyModel({ type = 'bert', pooling = ['mean_tokens'], poolsPrefix = true, prompts, dense } = {}) {
  const sizes =
    type === 'distilbert'
      ? { dim: WIDTH, hidden_dim: 2 * WIDTH, n_heads: 2, n_layers: 1 }
      : { hidden_size: WIDTH, intermediate_size: 2 * WIDTH, num_attention_heads: 2, num_hidden_layers: 1 };
  const modules = ['Transformer', 'Pooling', ...(dense ? ['Dense', 'Normalize'] : [])];
  const settings = {
    'config.json': {
      model_type: type,
      vocab_size: VOCABULARY.length,
      max_position_embeddings: 64,
      pad_token_id: 1,
      layer_norm_eps: 1e-12,
      ...sizes,
    },
    'sentence_bert_config.json': { max_seq_length: 40 },
    'tokenizer_config.json': { tokenizer_class: 'BertTokenizer', model_input_names: ['input_ids', 'attention_mask'] },
    'modules.json': modules.map((kind, i) => ({
      name: `${i}`,
      path: i === 0 ? '' : `${i}_${kind}`,
      type: `sentence_transformers.models.${kind}`,
    })),
    '1_Pooling/config.json': {
      word_embedding_dimension: WIDTH,
      pooling_mode_mean_tokens: false,
      ...Object.fromEntries(pooling.map((mode) => [`pooling_mode_${mode}`, true])),
      include_prompt: poolsPrefix,
    },
    ...(prompts && { 'config_sentence_transformers.json': { prompts } }),
    ...(dense && {
      '2_Dense/config.json': { in_features: WIDTH, out_features: 4, activation_function: `torch.nn.${dense}` },
    }),
  };
  return {
    ...Object.fromEntries(Object.entries(settings).map(([file, value]) => [file, JSON.stringify(value)])),
    ...(dense && { '2_Dense/model.safetensors': weights({ linear: [4, WIDTH] }) }),
    'vocab.txt': VOCABULARY.join('\n'),
    'model.safetensors': encoder(type),
  };
}
