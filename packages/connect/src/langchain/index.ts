export { HybridRetriever, type HybridRetrieverInput } from './hybrid-retriever.ts';
export { type LangchainOptions, langchainEmbedder } from './langchain-embedder.ts';
