import childProcess from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { scratchFolder } from '@hybrid/testkit';
import { onTestFinished, vi } from 'vitest';
import { localEmbedder } from '../index.ts';
import reference from './fixtures/reference.json' with { type: 'json' };
import { tinyModel } from './tiny-model.ts';

/** Scripts, symbols, odd spaces, nothing at all, and more than any window. */
export const TEXTS = reference.texts.map(({ text, times }) => text.repeat(times));

export const coded = (code) => ({ name: 'HybridError', code });

/** An embedder with one worker for documents, which is closed when the test ends. */
export function embedderOf(options = {}) {
  const embedder = localEmbedder({ workers: 1, onProgress() {}, ...options });
  onTestFinished(() => embedder.close());
  return embedder;
}

export const tinyFolder = (changes = {}) => scratchFolder({ ...tinyModel(), ...changes });

export function cosine(a, b) {
  const dot = (u, v) => u.reduce((sum, value, i) => sum + value * v[i], 0);
  return dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
}

/** The largest difference between `expected` and the start of `actual`. */
export const gap = (actual, expected) => Math.max(...expected.map((value, i) => Math.abs(value - actual[i])));

/** The worker processes that start during this test, as they do. Each is shown to `onStart` first. */
export function watchWorkers(onStart = (_worker) => {}) {
  const workers = [];
  const { fork } = childProcess;
  const spy = vi.spyOn(childProcess, 'fork').mockImplementation((...args) => {
    workers.push(fork(...args));
    onStart(workers.at(-1));
    return workers.at(-1);
  });
  onTestFinished(() => spy.mockRestore());
  return workers;
}

/** Runs `code` as a module with the built `localEmbedder` in scope, until the process ends by itself. */
export async function runScript(code) {
  const source = `import { localEmbedder } from '@hybrid/models'; ${code}`;
  const cwd = fileURLToPath(new URL('../..', import.meta.url));
  const child = childProcess.spawn(process.execPath, ['--input-type=module', '-e', source], { cwd });
  onTestFinished(() => void child.kill('SIGKILL'));
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) {
    child[stream].on('data', (chunk) => {
      output[stream] += chunk;
    });
  }
  const [status, signal] = await once(child, 'close');
  return { status: status ?? signal, ...output };
}
