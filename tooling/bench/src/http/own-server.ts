import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

export const BIN: string = join(dirname(createRequire(import.meta.url).resolve('@hybrid/cli')), '../bin/hybrid.js');

export interface OwnServer {
  url: string;
  pid: number;
  /** Of the server and its helpers. */
  cpuSeconds(): Promise<number>;
  kill(): Promise<void>;
}

/** From Linux's counters of user and system time, which are in hundredths of a second. */
function cpuSecondsOf(pid: number): number {
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').split(' ').filter(Boolean);
  const [user, system] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1]!.split(' ').slice(11, 13);
  return children.reduce((sum, child) => sum + cpuSecondsOf(Number(child)), (Number(user) + Number(system)) / 100);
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
    cpuSeconds: async () => cpuSecondsOf(child.pid!),
    async kill() {
      child.kill('SIGKILL');
      await ended;
    },
  };
}
