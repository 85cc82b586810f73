// npm start                       indexes the sample, prints a few searches and serves the page
// npm start -- <paths…>           indexes your files and serves the page
// npm start -- "<query>" <paths…> prints one search, of the sample if there are no paths
// Options that follow go to `hybrid serve` or `hybrid search`.
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { createServer } from 'node:net';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { main as hybrid } from '../apps/cli/dist/index.js';
import { indexFiles, indexSample } from '../apps/demo/start/indexes.js';

const USUAL_PORT = 7707;

const home = process.env.HYBRID_START_DIR ?? fileURLToPath(new URL('../.hybrid', import.meta.url));
process.chdir(process.env.INIT_CWD ?? '.');

const args = process.argv.slice(2);
const firstOption = args.findIndex((arg) => arg.startsWith('-'));
const options = firstOption < 0 ? [] : args.splice(firstOption);
const query = args.length > 0 && !existsSync(args[0]) ? args.shift() : undefined;

try {
  await (query === undefined ? serve(args) : search(args));
} catch (error) {
  console.error(`error: ${error.message}`);
  process.exitCode = 1;
}

async function serve(paths) {
  const db = await (paths.length > 0
    ? indexFiles(databaseFor(paths), paths)
    : indexSample(join(home, 'sample'), { tour: true }));
  if (!(await isFree(USUAL_PORT))) process.env.HYBRID_PORT ??= '0';
  await hybrid(['serve', '--db', db, '--log', 'warn', ...options]);
}

async function search(paths) {
  if (paths.length > 0) return hybrid(['search', query, '--from', ...paths, ...options]);
  const db = await indexSample(join(home, 'sample'), { tour: false });
  await hybrid(['index', '--db', db]);
  await hybrid(['search', query, '--db', db, ...options]);
}

/** The same paths get the same index, so nothing is embedded twice, and nothing is written beside the files. */
function databaseFor(paths) {
  const key = JSON.stringify([process.cwd(), ...paths.map((path) => resolve(path)).sort()]);
  return join(home, 'files', `${createHash('sha256').update(key).digest('hex').slice(0, 12)}.db`);
}

function isFree(port) {
  return new Promise((answer) => {
    const server = createServer().on('error', () => answer(false));
    server.listen(port, '127.0.0.1', () => server.close(() => answer(true)));
  });
}
