export { type WeaviateOptions, weaviate } from './weaviate.ts';
