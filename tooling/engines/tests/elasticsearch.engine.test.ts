import { describeCommand } from './command.ts';
import { describeLucene } from './lucene.ts';
import { describeEngine, itSearchesNatively, SERVED_LACK, useServer } from './served.ts';

const server = useServer('elasticsearch');

describeEngine('Elasticsearch', server, { lacks: SERVED_LACK, query: 'shards=2' });
describeLucene(server);
itSearchesNatively(server);
describeCommand(server);
