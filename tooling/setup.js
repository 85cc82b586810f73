// Installs and builds the workspace on a machine that has only Node. Both steps return at once when nothing changed.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const root = new URL('..', import.meta.url);
const { packageManager } = JSON.parse(readFileSync(new URL('package.json', root), 'utf8'));
const pnpm = existsSync(new URL('node_modules/.bin/pnpm', root)) ? 'npx pnpm' : `npx --yes ${packageManager}`;

/** Quiet unless the step fails, so that standard output belongs to the command that follows. */
function step(label, command) {
  if (label) console.error(label);
  const env = { ...process.env, CI: 'true', TURBO_TELEMETRY_DISABLED: '1' };
  const { status, stdout, stderr } = spawnSync(command, { cwd: root, env, shell: true, encoding: 'utf8' });
  if (status === 0) return;
  console.error(stdout, stderr);
  process.exit(1);
}

const firstRun = !existsSync(new URL('apps/cli/dist', root));
step(firstRun && 'Installing dependencies…', `${pnpm} install --frozen-lockfile --prefer-offline`);
step(firstRun && 'Building the packages…', `${pnpm} run build`);
