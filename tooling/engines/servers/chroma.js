import { answers, dataFolder, installed, launch, run } from './processes.js';

const VERSION = '1.5.9';

/** The server is a Rust library in Chroma's wheel, and needs none of the wheel's Python dependencies. */
export const install = () =>
  installed(`chroma-${VERSION}`, (folder) =>
    run('python3', [
      '-m',
      'pip',
      'install',
      '-q',
      '--no-deps',
      '--no-compile',
      '--target',
      folder,
      `chromadb==${VERSION}`,
    ]),
  );

export async function start({ port = 19620 } = {}) {
  const env = { PYTHONPATH: await install(), ANONYMIZED_TELEMETRY: 'False' };
  const command = ['chroma', 'run', '--host', '127.0.0.1', '--port', `${port}`, '--path', 'data'];
  const stop = await launch({
    program: 'python3',
    args: ['-c', `import chromadb_rust_bindings as server; server.cli(${JSON.stringify(command)})`],
    env,
    folder: await dataFolder(),
    ready: answers(`http://127.0.0.1:${port}/api/v2/heartbeat`),
  });
  return { url: `chroma+http://127.0.0.1:${port}`, stop };
}
