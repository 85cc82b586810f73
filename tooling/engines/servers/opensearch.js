import { join } from 'node:path';
import { startNode } from './java-node.js';
import { condaInstall, installed, mavenUnzip } from './processes.js';

const VERSION = '3.5.0';
const HOME = 'libexec/opensearch';

export const install = () =>
  installed(`opensearch-${VERSION}`, async (folder) => {
    await condaInstall(folder, `opensearch=${VERSION}`);
    await mavenUnzip(`org.opensearch.plugin:opensearch-knn:${VERSION}.0`, join(folder, HOME, 'plugins/opensearch-knn'));
  });

/** Several `nodes` form a cluster, and `stops` has a way to kill each. */
export async function start({ port = 19600, nodes = 1, heap } = {}) {
  const folder = await install();
  const ports = Array.from({ length: nodes }, (_, i) => port + i);
  const cluster = nodes > 1 && {
    'discovery.seed_hosts': ports.map((each) => `127.0.0.1:${each + 100}`),
    'cluster.initial_cluster_manager_nodes': ports.map((each) => `node-${each}`),
  };
  const server = { name: 'opensearch', prefix: 'OPENSEARCH', home: join(folder, HOME), java: join(folder, 'lib/jvm') };
  const stops = await Promise.all(
    ports.map((each) =>
      startNode({ ...server, port: each, nodes, heap, settings: { 'node.name': `node-${each}`, ...cluster } }),
    ),
  );
  const hosts = ports.map((each) => `127.0.0.1:${each}`).join();
  return { url: `opensearch+http://${hosts}`, stops, stop: () => Promise.all(stops.map((stop) => stop())) };
}
