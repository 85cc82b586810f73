export { type Engine, PartialWriteError } from '@hybrid/core';
export { engineAt } from './engine-at.ts';
export type { ClusterOptions, EngineOptions } from './shared/options.ts';
