import { describeLucene } from './lucene.ts';
import { describeEngine, SERVED_LACK, useServer } from './served.ts';

const server = useServer('opensearch');

describeEngine('OpenSearch', server, { lacks: SERVED_LACK, query: 'shards=2' });
describeLucene(server);
