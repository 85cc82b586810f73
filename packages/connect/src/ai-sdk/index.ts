export { type AiSdkOptions, aiSdkEmbedder } from './ai-sdk-embedder.ts';
export { type SearchToolOptions, type SearchToolResult, searchTool } from './search-tool.ts';
