import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { ROOT } from '@hybrid/config/workspace';

/** What `npm run` adds about this repository would steer the package managers of the projects under test. */
const INHERITED =
  /^(npm_(package|lifecycle|command|config_(local_prefix|user_agent))|NODE_(PATH|ENV)$|VITEST|INIT_CWD)/;
const USER_ENV = Object.fromEntries(Object.entries(process.env).filter(([name]) => !INHERITED.test(name)));

export const tool = (name) => join(ROOT, 'node_modules/.bin', name);

/** Starts a program as a user would, outside this repository. */
export const start = (cwd, [command, ...args], env = {}) =>
  spawn(command, args, { cwd, env: { ...USER_ENV, ...env }, stdio: ['ignore', 'pipe', 'pipe'] });

/** Runs a program to its end. A failure is thrown with all that it printed. */
export async function run(cwd, command, env = {}) {
  const child = start(cwd, command, env);
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  if (status !== 0) throw new Error(`${command.join(' ')} ended with ${status} in ${cwd}\n${stdout}\n${stderr}`);
  return { stdout, stderr };
}

/** Resolves to the first match of `pattern` in what a server prints, and rejects if it ends first. */
export function printed(child, pattern) {
  let output = '';
  return new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (chunk) => {
        output += chunk;
        const match = output.match(pattern);
        if (match) resolve(match[0]);
      });
    }
    child.on('close', () => reject(new Error(`The server ended:\n${output}`)));
  });
}

/** Writes `files` (relative path to text, or to a value for JSON) into `folder`, and returns the folder. */
export function write(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), typeof content === 'string' ? content : JSON.stringify(content, null, 2));
  }
  return folder;
}
