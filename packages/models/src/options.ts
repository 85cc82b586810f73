import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { checkChoice, checkKeys, checkNumber, invalidOption } from '@hybrid/core';
import { canonicalName } from './files/model-name.ts';
import { type DownloadProgress, progressPrinter } from './files/progress.ts';
import { withoutDigest } from './model/remembered-name.ts';

export type Precision = 'int8' | 'float32';

export interface ModelOptions {
  /** A name on the Hugging Face hub, or the path of a folder. */
  model?: string | undefined;
  /** Where downloads are kept. The default is `HYBRID_CACHE`, or else `hybrid` in the user's cache folder. */
  cacheDir?: string | undefined;
  /** Called as files download, in place of the line on standard error. */
  onProgress?: ((progress: DownloadProgress) => void) | undefined;
  /** The most processes that work on documents at once. The default is one a core, as far as memory allows. */
  workers?: number | undefined;
  /** `int8`, the default, is about twice as fast. `float32` gives the published model's values. */
  precision?: Precision | undefined;
  /** Another build of ONNX Runtime to run on, as a path or `file:` URL: `import.meta.resolve('onnxruntime-node')`. */
  runtime?: string | undefined;
  /** Passed to the runtime's `InferenceSession.create`, such as `{ executionProviders: ['cuda'] }`. */
  sessionOptions?: Record<string, unknown> | undefined;
}

export interface Settings {
  model: string;
  cacheDir: string;
  onProgress(progress: DownloadProgress): void;
  workers: number | undefined;
  precision: Precision;
  runtime: string;
  sessionOptions: Record<string, unknown>;
}

const KEYS = ['model', 'cacheDir', 'onProgress', 'workers', 'precision', 'runtime', 'sessionOptions'];

/** Checks the options and fills in the defaults. */
export function resolveOptions(options: ModelOptions, defaultModel: string): Settings {
  checkKeys('the options of a local model', options, KEYS);
  const { model = defaultModel, cacheDir = defaultCacheDir(), onProgress = progressPrinter(), workers } = options;
  const { precision = 'int8', runtime = 'onnxruntime-node', sessionOptions = {} } = options;
  if (typeof cacheDir !== 'string' || cacheDir === '') throw invalidOption('cacheDir', cacheDir, "a folder's path");
  if (typeof onProgress !== 'function') throw invalidOption('onProgress', onProgress, 'a function');
  if (typeof runtime !== 'string') throw invalidOption('runtime', runtime, "import.meta.resolve('onnxruntime-node')");
  checkKeys('sessionOptions', sessionOptions, Object.keys(sessionOptions ?? {}));
  return {
    model: canonicalName(withoutDigest(model), defaultModel.split('/')[0]!),
    cacheDir: resolve(cacheDir),
    onProgress,
    workers: workers === undefined ? undefined : checkNumber('workers', workers, { min: 1, integer: true }),
    precision: checkChoice('precision', precision, ['int8', 'float32']),
    runtime: runtime.startsWith('.') ? resolve(runtime) : runtime,
    sessionOptions,
  };
}

function defaultCacheDir(): string {
  const { HYBRID_CACHE, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  return HYBRID_CACHE || join(XDG_CACHE_HOME || LOCALAPPDATA || join(homedir(), '.cache'), 'hybrid');
}
