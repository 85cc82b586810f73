export { splitModelName } from '../hosted/model-name.ts';
export { type OpenaiOptions, openaiEmbedder } from './openai-embedder.ts';
