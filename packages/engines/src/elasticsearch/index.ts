export { type ElasticsearchOptions, elasticsearch } from './elasticsearch.ts';
