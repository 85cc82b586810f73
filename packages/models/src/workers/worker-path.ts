import { join } from 'node:path';
import { HybridError } from '@hybrid/core';

const WORKER = '@hybrid/models/worker';

/**
 * Finds the worker's script in the installed package. This module may have been moved into an application's bundle,
 * so the script is asked for by name: from here, from the application's entry, and from its folder.
 */
export function workerPath(): string {
  // Bundlers rewrite the calls of a `createRequire` that they see imported.
  const { createRequire } = process.getBuiltinModule('node:module');
  for (const origin of [import.meta.url, process.argv[1], join(process.cwd(), 'index.js')]) {
    try {
      return createRequire(origin!).resolve(WORKER);
    } catch {
      // The next origin may see it.
    }
  }
  const remedy = 'Deploy node_modules/@hybrid/models and its dependencies beside the bundle.';
  throw new HybridError('MODEL_UNAVAILABLE', `${WORKER} was not found.`, remedy);
}
