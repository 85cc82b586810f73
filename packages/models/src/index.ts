export type { DownloadProgress } from './files/progress.ts';
export { type LocalEmbedder, localEmbedder } from './local-embedder.ts';
export { type LocalReranker, localReranker } from './local-reranker.ts';
export type { ModelOptions } from './options.ts';
