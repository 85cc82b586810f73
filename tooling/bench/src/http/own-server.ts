import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { request } from './wire.ts';

export const BIN: string = join(dirname(createRequire(import.meta.url).resolve('@hybrid/cli')), '../bin/hybrid.js');

export interface OwnServer {
  url: string;
  pid: number;
  /** One figure from /metrics. */
  metric(name: string): Promise<number>;
  kill(): Promise<void>;
}

/** `hybrid serve` with its defaults, in a process of its own. */
export async function serve(db: string, model = 'all-MiniLM-L6-v2'): Promise<OwnServer> {
  const args = [BIN, 'serve', '--db', db, '--port', '0', '--model', model, '--log', 'warn'];
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  process.once('exit', () => child.kill('SIGKILL'));
  const ended = once(child, 'exit');
  const [line] = await Promise.race([once(child.stdout, 'data'), ended]);
  const url = /http:\S+/.exec(String(line))?.[0];
  if (!url) throw new Error('hybrid serve did not start.');
  return {
    url,
    pid: child.pid!,
    metric: async (name) => Number(new RegExp(`^${name} (.+)$`, 'm').exec(await request(`${url}/metrics`))![1]),
    async kill() {
      child.kill('SIGKILL');
      await ended;
    },
  };
}
