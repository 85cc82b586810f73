import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { CACHE, cachedFolder, fingerprint, HOME } from './cache.ts';

export type Command = [program: string, ...args: string[]];

/** Room for the JavaScript peers at a million documents. */
const HEAP_MEGABYTES = 12_000;

/** Runs a tool to its end, with its output on standard error. */
export function runTool(cwd: string, [program, ...args]: Command, env: NodeJS.ProcessEnv = {}): void {
  execFileSync(program, args, { cwd, env: { ...process.env, ...env }, stdio: ['ignore', 2, 2] });
}

/** A copy of `drivers/<name>` in the cache, with what its manifest lists installed beside it. */
async function install(name: string, manifest: string, run: (folder: string) => void): Promise<string> {
  const drivers = join(HOME, 'drivers', name);
  const version = fingerprint(readFileSync(join(drivers, manifest)));
  const folder = await cachedFolder(join(CACHE, 'peers', `${name}-${version}`), (draft) => {
    console.error(`Installing drivers/${name}/${manifest}…`);
    cpSync(drivers, draft, { recursive: true });
    run(draft);
  });
  cpSync(drivers, folder, { recursive: true });
  return folder;
}

function node(driver: string): Command {
  const host = join(HOME, 'dist/host/main.js');
  return [process.execPath, `--max-old-space-size=${HEAP_MEGABYTES}`, host, driver];
}

/** One of src/engines. */
export async function ownEngine(name: string): Promise<Command> {
  return node(join(HOME, `dist/engines/${name}.js`));
}

/** `path` is a driver under drivers/. Install scripts run only for a peer that must be compiled. */
export async function npmPeer(path: string, { compile = false }: { compile?: boolean } = {}): Promise<Command> {
  const [name, file] = path.split('/') as [string, string];
  // Node's own headers, where they came with it, spare node-gyp a download.
  const prefix = dirname(dirname(process.execPath));
  const env = existsSync(join(prefix, 'include/node')) ? { npm_package_config_node_gyp_nodedir: prefix } : {};
  const command: Command = ['npm', 'install', '--no-audit', '--no-fund', `--ignore-scripts=${!compile}`];
  return node(join(await install(name, 'package.json', (draft) => runTool(draft, command, env)), file));
}

/** A script in drivers/python. */
export async function python(script: string, ...args: string[]): Promise<Command> {
  const folder = await install('python', 'requirements.txt', (draft) => {
    runTool(draft, ['python3', '-m', 'venv', 'venv']);
    runTool(draft, [join(draft, 'venv/bin/python'), '-m', 'pip', 'install', '--quiet', '-r', 'requirements.txt']);
  });
  return [join(folder, 'venv/bin/python'), join(folder, script), ...args];
}

export async function lucene(): Promise<Command> {
  const folder = await install('lucene', 'pom.xml', (draft) =>
    runTool(draft, ['mvn', '--quiet', '--batch-mode', 'dependency:copy-dependencies', '-DoutputDirectory=jars']),
  );
  // The first two flags let Lucene use SIMD and memory-mapping hints, as Elasticsearch does.
  const flags = ['--add-modules=jdk.incubator.vector', '--enable-native-access=ALL-UNNAMED', '-XX:+UseParallelGC'];
  return ['java', ...flags, '-cp', join(folder, 'jars/*'), join(folder, 'Host.java')];
}
