import { cp, mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { answers, dataFolder, launch } from './processes.js';

/** Starts one node of OpenSearch or Elasticsearch, which differ in the names of their files and variables. */
export async function startNode({ name, prefix, home, java, port, nodes = 1, heap = '512m', settings }) {
  const folder = await dataFolder();
  const config = join(folder, 'config');
  await cp(join(home, 'config'), config, { recursive: true });
  await mkdir(join(folder, 'tmp'));
  // These name files under the install, which the server may not write to.
  const options = await readFile(join(config, 'jvm.options'), 'utf8');
  await writeFile(join(config, 'jvm.options'), options.replace(/^.*(gc\.log|ErrorFile|HeapDump).*$/gm, ''));
  const all = {
    'path.data': join(folder, 'data'),
    'path.logs': join(folder, 'logs'),
    'network.host': '127.0.0.1',
    'http.port': port,
    'transport.port': port + 100,
    'cluster.routing.allocation.disk.threshold_enabled': false,
    ...(nodes === 1 && { 'discovery.type': 'single-node' }),
    ...settings,
  };
  const lines = Object.entries(all).map(([key, value]) => `${key}: ${JSON.stringify(value)}\n`);
  await writeFile(join(config, `${name}.yml`), lines.join(''));
  return launch({
    program: join(home, 'bin', name),
    env: {
      [`${prefix}_JAVA_HOME`]: java,
      [`${prefix}_PATH_CONF`]: config,
      [`${prefix}_TMPDIR`]: join(folder, 'tmp'),
      [`${prefix}_JAVA_OPTS`]: `-Xms${heap} -Xmx${heap}`,
    },
    folder,
    ready: answers(`http://127.0.0.1:${port}/_cluster/health?wait_for_nodes=${nodes}&timeout=2s`),
  });
}
