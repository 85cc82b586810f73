import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

export const ROOT = new URL('..', import.meta.url);

const { packageManager } = JSON.parse(readFileSync(new URL('package.json', ROOT), 'utf8'));
const program = existsSync(new URL('node_modules/.bin/pnpm', ROOT)) ? 'npx pnpm' : `npx --yes ${packageManager}`;

/** Runs pnpm on a machine that has only Node. It is quiet unless it fails, and then it ends the process. */
export function pnpm(args) {
  // npm hands its --global and --silent down to scripts, and pnpm would obey them.
  const unset = { npm_config_global: undefined, npm_config_loglevel: undefined };
  const env = { ...process.env, ...unset, CI: 'true', TURBO_TELEMETRY_DISABLED: '1' };
  const options = { cwd: ROOT, env, shell: true, encoding: 'utf8' };
  const { status, stdout, stderr } = spawnSync(`${program} ${args}`, options);
  if (status === 0) return;
  console.error(stdout, stderr);
  process.exit(1);
}
