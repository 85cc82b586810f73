import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

// The server depends on this package, so it is started as a user starts it, and not imported.
export const fromRoot = (path) => fileURLToPath(new URL(`../../../../${path}`, import.meta.url));

/** Runs a script until it prints its address. */
export async function launch(script, args, env = {}) {
  const child = spawn(process.execPath, [fromRoot(script), ...args], { env: { ...process.env, ...env } });
  const exited = once(child, 'exit');
  process.once('exit', () => child.kill());
  let output = '';
  const url = await new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (chunk) => {
        output += chunk;
        const address = /Listening on (\S+)\n/.exec(output);
        if (address) resolve(address[1]);
      });
    }
    exited.then(() => reject(new Error(output)));
  });
  const stop = async () => {
    child.kill();
    await exited;
  };
  return { url, output, stop };
}

export const serve = (db, args = [], env = {}) =>
  launch('apps/cli/bin/hybrid.js', ['serve', '--db', db, '--port', '0', ...args], env);
