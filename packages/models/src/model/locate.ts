import { isAbsolute } from 'node:path';
import { HybridError, messageOf } from '@hybrid/core';
import { withHubFiles } from '../files/hub-files.ts';
import { folderFiles, type ModelFiles } from '../files/model-files.ts';
import { DEFAULT_EMBEDDER, DEFAULT_EMBEDDER_INT8 } from '../files/model-name.ts';
import type { Settings } from '../options.ts';
import { readSpec } from './read-spec.ts';
import type { ModelSpec, Task } from './spec.ts';

/** Finds a model in its folder, in the cache or on the hub. Once this resolves, all of its files are on disk. */
export async function locate(task: Task, settings: Settings, signal: AbortSignal): Promise<ModelSpec> {
  const { model, cacheDir, onProgress, precision } = settings;
  const read = (files: ModelFiles): Promise<ModelSpec> => readSpec(files, task, settings);
  try {
    if (isAbsolute(model)) return await read(folderFiles(model));
    const source = model === DEFAULT_EMBEDDER && precision === 'int8' ? DEFAULT_EMBEDDER_INT8 : model;
    return await withHubFiles(cacheDir, { model: source, signal, onProgress }, read);
  } catch (error) {
    if (error instanceof HybridError || signal.aborted) throw error;
    const remedy = (error as NodeJS.ErrnoException).syscall
      ? 'Set HYBRID_CACHE or cacheDir to a folder that can be written and has room.'
      : "Check the model's settings files.";
    const problem = `${model} could not be prepared: ${messageOf(error)}.`;
    throw new HybridError('MODEL_UNAVAILABLE', problem, remedy, { cause: error });
  }
}
