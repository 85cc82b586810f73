import { basename } from 'node:path';
import { HybridError, knownPrefixes, quote } from '@hybrid/core';
import { type ModelFiles, readSettings, sizeOf } from '../files/model-files.ts';
import { firstPosition, unsupportedFeature } from '../graph/architectures.ts';
import type { Settings } from '../options.ts';
import { conventionFor } from './conventions.ts';
import { readHead, unsupported } from './read-head.ts';
import type { Head, ModelSpec, Task, TokenizerConfig, TransformerConfig } from './spec.ts';

/** BERT's, for a model that states no length. */
const DEFAULT_WINDOW = 512;

const FLOAT_GRAPHS = ['onnx/model.onnx', 'model.onnx'];
const INT8_GRAPHS = ['onnx/model_quantized.onnx', 'model_quantized.onnx'];

/** Where weights may be. A later file is an export of an earlier one. */
export const WEIGHT_FILES: string[] = ['model.safetensors', ...FLOAT_GRAPHS, ...INT8_GRAPHS];

/** Works out how a model is meant to be run. The weights are asked for last, so a refusal costs no large download. */
export async function readSpec(files: ModelFiles, task: Task, settings: Settings): Promise<ModelSpec> {
  const { model: name, precision } = settings;
  const config = await readSettings<TransformerConfig>(files, 'config.json');
  if (!config) throw missing(name, 'config.json', "Check the model's name or path.");
  checkTask(name, config, task);

  const names = [basename(name), config._name_or_path ?? ''];
  const convention = conventionFor(names);
  const plainHead: Head = { pooling: [convention.pooling ?? 'mean'], poolsPrefix: true, dense: [], normalize: true };
  const [head, sentence, tokenizer, prompts, tokenizerPath] = await allFinished([
    task === 'embed' ? readHead(name, files, plainHead) : plainHead,
    readSettings<{ max_seq_length?: number; do_lower_case?: boolean }>(files, 'sentence_bert_config.json'),
    readSettings<TokenizerConfig>(files, 'tokenizer_config.json'),
    readPrefixes(files),
    files.find('tokenizer.json').then((path) => path ?? files.find('vocab.txt')),
  ]);
  if (!tokenizerPath) throw missing(name, 'tokenizer.json or vocab.txt', 'Save it again with a fast tokenizer.');

  const positions = (config.max_position_embeddings ?? DEFAULT_WINDOW) - firstPosition(config);
  const published = sentence?.max_seq_length ?? convention.window ?? tokenizer?.model_max_length ?? positions;
  return {
    name,
    task,
    config,
    tokenizer: { path: tokenizerPath, config: tokenizer ?? {} },
    weights: await findWeights(files, config, settings),
    precision,
    window: Math.min(published, positions),
    lowerCase: sentence?.do_lower_case ?? false,
    prefixes: prompts ?? knownPrefixes(names),
    head,
  };
}

/** `Promise.all`, but a failure waits for the rest, so that no download outlives the call that it belongs to. */
async function allFinished<T extends unknown[] | []>(tasks: T): Promise<{ [K in keyof T]: Awaited<T[K]> }> {
  await Promise.allSettled(tasks);
  return Promise.all(tasks);
}

function missing(name: string, what: string, remedy: string): HybridError {
  return new HybridError('MODEL_UNAVAILABLE', `No ${what} was found for the model ${name}.`, remedy);
}

/** A model used for the other task would run, and give meaningless numbers. */
function checkTask(name: string, config: TransformerConfig, task: Task): void {
  const classifies = config.architectures?.some((architecture) => architecture.endsWith('ForSequenceClassification'));
  const isCrossEncoder = classifies === true && Object.keys(config.id2label ?? {}).length === 1;
  if (isCrossEncoder === (task === 'rerank')) return;
  const [problem, remedy] = isCrossEncoder
    ? [`${name} is a cross-encoder, and gives no vectors.`, 'Pass it to localReranker.']
    : [`${name} is not a cross-encoder with one score.`, 'Rerank with a model that is.'];
  throw new HybridError('UNSUPPORTED', problem, remedy);
}

async function readPrefixes(files: ModelFiles): Promise<ModelSpec['prefixes'] | undefined> {
  type Prompts = { prompts?: Record<string, string>; default_prompt_name?: string };
  const config = await readSettings<Prompts>(files, 'config_sentence_transformers.json');
  const prompts = config?.prompts ?? {};
  const usual = prompts[config?.default_prompt_name ?? ''] ?? '';
  const query = prompts.query || usual;
  const document = prompts.document || prompts.passage || prompts.corpus || usual;
  return query || document ? { query, document } : undefined;
}

/** Safetensors come first where we can write a graph for them, since ours is faster than an exported one. */
async function findWeights(
  files: ModelFiles,
  config: TransformerConfig,
  { model, precision }: Settings,
): Promise<ModelSpec['weights']> {
  const obstacle = unsupportedFeature(config);
  const graphs = precision === 'int8' ? [...INT8_GRAPHS, ...FLOAT_GRAPHS] : FLOAT_GRAPHS;
  for (const file of obstacle ? graphs : ['model.safetensors', ...graphs]) {
    const path = await files.find(file);
    if (path) return { format: file.endsWith('.onnx') ? 'onnx' : 'safetensors', path, bytes: (await sizeOf(path))! };
  }
  if (obstacle) throw unsupported(model, obstacle);
  throw missing(model, `model.safetensors or ${graphs.map(quote).join(' or ')}`, 'Save it in one of those forms.');
}
