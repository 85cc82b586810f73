import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { scratchFolder } from '@hybrid/testkit';
import { onTestFinished } from 'vitest';

const BIN = fileURLToPath(new URL('../../bin/hybrid.js', import.meta.url));

const SETTINGS_OF_THE_MACHINE = [
  'NO_COLOR',
  'FORCE_COLOR',
  'HYBRID_DB',
  'HYBRID_ENGINE',
  'OPENAI_BASE_URL',
  'OPENAI_API_KEY',
];

interface Output {
  stdout: string;
  stderr: string;
}

interface Running {
  child: ChildProcess;
  /** What it has written so far. */
  output: Output;
  ended: Promise<Output & { code: number | null }>;
}

interface CallOptions {
  input?: string;
  env?: Record<string, string>;
  cwd?: string;
}

/** A scratch folder with `files`, and ways to call the built command in it. A string of arguments is cut at spaces. */
export function project(files: Record<string, string | Uint8Array> = {}) {
  const folder = scratchFolder(files);
  const start = (args: string | string[], { input, env, cwd = folder }: CallOptions = {}): Running => {
    const cleared = Object.fromEntries(SETTINGS_OF_THE_MACHINE.map((name) => [name, undefined]));
    const words = typeof args === 'string' ? args.split(' ').filter(Boolean) : args;
    const child = spawn(process.execPath, [BIN, ...words], { cwd, env: { ...process.env, ...cleared, ...env } });
    onTestFinished(() => void child.kill('SIGKILL'));
    child.stdin.end(input);
    const output = { stdout: '', stderr: '' };
    for (const name of ['stdout', 'stderr'] as const) {
      child[name].setEncoding('utf8').on('data', (text) => {
        output[name] += text;
      });
    }
    return { child, output, ended: once(child, 'close').then(([code]) => ({ ...output, code })) };
  };
  const run = (args: string | string[], options?: CallOptions) => start(args, options).ended;
  const json = async (args: string | string[], options?: CallOptions) => {
    const { code, stdout, stderr } = await run(
      typeof args === 'string' ? `${args} --json` : [...args, '--json'],
      options,
    );
    if (code !== 0) throw new Error(`Exit code ${code}: ${stderr}`);
    return JSON.parse(stdout);
  };
  const ids = async (args: string | string[], options?: CallOptions): Promise<string[]> =>
    (await json(args, options)).hits.map(({ id }: { id: string }) => id);
  return { folder, start, run, json, ids };
}
