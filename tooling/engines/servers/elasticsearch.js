import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { startNode } from './java-node.js';
import { install as installOpenSearch } from './opensearch.js';
import { installed, mavenUnzip } from './processes.js';

const VERSION = '9.1.4';
const HOME = `elasticsearch-${VERSION}`;

/** Elastic's own build for integration tests: the real server, without its optional modules. */
export const install = () =>
  installed(HOME, async (folder) => {
    await mavenUnzip(`org.elasticsearch.distribution.integ-test-zip:elasticsearch:${VERSION}`, folder);
    for (const name of ['plugins', 'logs']) await mkdir(join(folder, HOME, name), { recursive: true });
  });

export async function start({ port = 19610, heap } = {}) {
  const home = join(await install(), HOME);
  // OpenSearch's package brings a JDK that suits both.
  const java = join(await installOpenSearch(), 'lib/jvm');
  const settings = { 'xpack.security.enabled': false };
  const stop = await startNode({ name: 'elasticsearch', prefix: 'ES', home, java, port, heap, settings });
  return { url: `elasticsearch+http://127.0.0.1:${port}`, stop };
}
