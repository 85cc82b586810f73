import { HybridError, quote } from '@hybrid/core';
import { type ModelFiles, readSettings } from '../files/model-files.ts';
import type { DenseLayer, Head, Pooling } from './spec.ts';

interface PoolingConfig {
  [flag: string]: unknown;
  pooling_mode?: string | string[];
  include_prompt?: boolean;
}

/** Older models set a flag for each mode. This is the order in which sentence-transformers joins them. */
const POOLING_FLAGS: Record<string, Pooling> = {
  pooling_mode_cls_token: 'cls',
  pooling_mode_max_tokens: 'max',
  pooling_mode_mean_tokens: 'mean',
  pooling_mode_mean_sqrt_len_tokens: 'mean_sqrt_len_tokens',
};

/** A module's folder comes from the model's own files, and must not lead out of the model's folder. */
const MODULE_FOLDER = /^\w[\w.-]*$/;

export function unsupported(name: string, feature: string): HybridError {
  const remedy = 'Use a BERT, RoBERTa, XLM-RoBERTa, DistilBERT or MPNet model, or export this one to onnx/model.onnx.';
  return new HybridError('UNSUPPORTED', `${name} has ${feature}, which is not supported.`, remedy);
}

/** Reads the steps that sentence-transformers lists in `modules.json`. A model without that file gets `fallback`. */
export async function readHead(name: string, files: ModelFiles, fallback: Head): Promise<Head> {
  const modules = await readSettings<{ type: string; path: string }[]>(files, 'modules.json');
  if (!modules) return fallback;
  const head: Head = { ...fallback, dense: [], normalize: false };
  for (const { type, path } of modules) {
    const kind = type.split('.').at(-1);
    if (kind === 'Transformer') continue;
    if (kind === 'Normalize') head.normalize = true;
    else if (!MODULE_FOLDER.test(path)) throw unsupported(name, `a module in ${quote(path)}`);
    else if (kind === 'Pooling') Object.assign(head, await readPooling(name, files, path));
    else if (kind === 'Dense') head.dense.push(await readDense(name, files, path));
    else throw unsupported(name, `a module of type ${quote(type)}`);
  }
  return head;
}

async function readPooling(name: string, files: ModelFiles, folder: string): Promise<Partial<Head>> {
  const config = await readSettings<PoolingConfig>(files, `${folder}/config.json`);
  if (!config) throw unsupported(name, `pooling without its ${folder}/config.json`);
  const known = Object.keys(POOLING_FLAGS);
  const flags = [...new Set([...known, ...Object.keys(config)])].filter((key) => key.startsWith('pooling_mode_'));
  const flagged = flags.filter((flag) => config[flag]).map((flag) => POOLING_FLAGS[flag] ?? flag);
  const pooling = [config.pooling_mode ?? flagged].flat() as Pooling[];
  if (pooling.length === 0 || !pooling.every((mode) => Object.values(POOLING_FLAGS).includes(mode))) {
    throw unsupported(name, `the pooling ${quote(pooling.join())}`);
  }
  return { pooling, poolsPrefix: config.include_prompt ?? true };
}

async function readDense(name: string, files: ModelFiles, folder: string): Promise<DenseLayer> {
  const config = await readSettings<{ activation_function?: string }>(files, `${folder}/config.json`);
  const activation = config?.activation_function?.split('.').at(-1);
  if (activation !== 'Tanh' && activation !== 'Identity')
    throw unsupported(name, `the activation ${quote(activation)}`);
  const path = await files.find(`${folder}/model.safetensors`);
  if (!path) throw unsupported(name, 'a dense layer that is not in safetensors');
  return { path, tanh: activation === 'Tanh' };
}
