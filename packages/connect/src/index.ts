export { type EmbeddingService, hostedEmbedder } from './hosted/hosted-embedder.ts';
export type { HostedOptions } from './hosted/options.ts';
export * from './openai/index.ts';
