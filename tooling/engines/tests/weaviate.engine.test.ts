import {
  describeEngine,
  http,
  itIgnoresShards,
  itLeavesAlone,
  itSearchesNatively,
  SERVED_LACK,
  useServer,
} from './served.ts';

const server = useServer('weaviate');

describeEngine('Weaviate', server, { lacks: SERVED_LACK, query: 'shards=2' });
itIgnoresShards(server);
itSearchesNatively(server);
itLeavesAlone(server, async (address) => {
  const name = new URL(address).pathname.replace('/t', 'T');
  await http('POST', `${server.origin()}/v1/schema`, { class: name });
  return async () => {
    await http('GET', `${server.origin()}/v1/schema/${name}`);
    await http('DELETE', `${server.origin()}/v1/schema/${name}`);
  };
});
