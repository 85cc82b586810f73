import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { join } from 'node:path';

export const HYBRID = join(createRequire(import.meta.url).resolve('@hybrid/cli'), '../../bin/hybrid.js');

/** Runs `hybrid serve` on an engine, on a free port of loopback. */
export async function serve(address, ...flags) {
  const args = [HYBRID, 'serve', '--engine', address, '--port', '0', '--log', 'error', ...flags];
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  const stop = () => void child.kill('SIGKILL');
  process.once('exit', stop);
  const [line] = await Promise.race([once(child.stdout, 'data'), once(child, 'exit')]);
  const [url] = /http\S+/.exec(line) ?? [];
  if (!url) throw new Error('The server did not start.');
  return { url, stop };
}
