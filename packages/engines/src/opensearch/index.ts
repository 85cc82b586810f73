export { type OpenSearchOptions, opensearch } from './opensearch.ts';
