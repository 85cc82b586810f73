export { type OpenaiOptions, openaiEmbedder } from './openai-embedder.ts';
