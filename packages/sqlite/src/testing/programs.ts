import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const PACKAGE = fileURLToPath(new URL('../..', import.meta.url));

/**
 * Starts Node in the package's folder, where `@hybrid/sqlite` is the built package. With `fileBlocks`, no file that it
 * writes can grow past that many blocks of 512 bytes.
 */
export function node(args, { fileBlocks } = {}) {
  const limited = ['sh', '-c', `ulimit -f ${fileBlocks} && exec "$@"`, 'sh'];
  const [command, ...rest] = [...(fileBlocks ? limited : []), process.execPath, ...args];
  const child = spawn(command, rest, { cwd: PACKAGE, stdio: ['pipe', 'pipe', 'inherit'] });
  onTestFinished(() => void child.kill('SIGKILL'));
  const closed = new Promise((resolve) => child.on('close', (code, signal) => resolve(code ?? signal)));
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return {
    child,
    nextLine: async () => (await lines.next()).value,
    /** Waits for the end, and gives the lines that were not yet read. */
    async end() {
      const unread = [];
      for await (const line of lines) unread.push(line);
      return { status: await closed, lines: unread };
    },
  };
}

/** Runs `code` as a module, with `sqliteStore` and `path` in scope. */
export function program(path, code, options) {
  const source = `import { sqliteStore } from '@hybrid/sqlite'; const path = process.argv[1]; ${code}`;
  return node(['--input-type=module', '-e', source, path], options);
}
