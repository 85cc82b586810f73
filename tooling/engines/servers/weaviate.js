import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { answers, dataFolder, installed, launch, run } from './processes.js';

const VERSION = '1.35.2';

/** These listen on every interface, and have no setting for it. Keeping them to loopback is the only change made. */
const LISTENERS = ['grpc/server.go', 'rest/clusterapi/serve.go', 'rest/clusterapi/grpc/server.go'];

export const install = () =>
  installed(`weaviate-${VERSION}`, async (folder) => {
    const source = join(folder, 'src');
    await mkdir(folder);
    const module = `github.com/weaviate/weaviate@v${VERSION}`;
    const { Dir } = JSON.parse(await run('go', ['mod', 'download', '-json', module], { cwd: folder }));
    await run('cp', ['-r', '--no-preserve=mode', Dir, source]);
    for (const name of LISTENERS) {
      const file = join(source, 'adapters/handlers', name);
      await writeFile(file, (await readFile(file, 'utf8')).replaceAll('Sprintf(":%d"', 'Sprintf("127.0.0.1:%d"'));
    }
    const args = ['build', '-buildvcs=false', '-ldflags=-s -w', '-o', '../weaviate-server', './cmd/weaviate-server'];
    await run('go', args, { cwd: source, env: { ...process.env, CGO_ENABLED: '0' } });
    await rm(source, { recursive: true });
  });

export async function start({ port = 19630 } = {}) {
  const ports = 'GRPC_PORT CLUSTER_GOSSIP_BIND_PORT CLUSTER_DATA_BIND_PORT RAFT_PORT RAFT_INTERNAL_RPC_PORT'.split(' ');
  const stop = await launch({
    program: join(await install(), 'weaviate-server'),
    args: ['--host', '127.0.0.1', '--port', `${port}`, '--scheme', 'http'],
    env: {
      ...Object.fromEntries(ports.map((name, i) => [name, port + 1 + i])),
      PERSISTENCE_DATA_PATH: 'data',
      DISK_USE_READONLY_PERCENTAGE: 0,
      DISABLE_TELEMETRY: true,
      GO_PROFILING_DISABLE: true,
      API_BASED_MODULES_DISABLED: true,
      AUTHENTICATION_ANONYMOUS_ACCESS_ENABLED: true,
      CLUSTER_HOSTNAME: 'node',
      CLUSTER_BIND_ADDR: '127.0.0.1',
      CLUSTER_ADVERTISE_ADDR: '127.0.0.1',
      RAFT_BOOTSTRAP_EXPECT: 1,
    },
    folder: await dataFolder(),
    ready: answers(`http://127.0.0.1:${port}/v1/.well-known/ready`),
  });
  return { url: `weaviate+http://127.0.0.1:${port}?grpcPort=${port + 1}`, stop };
}
