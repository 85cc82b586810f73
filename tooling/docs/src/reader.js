import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, symlinkSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { PACKAGES, PUBLISHED, ROOT } from '@hybrid/config/workspace';
import { scratchFolder } from '@hybrid/testkit';

/** The published packages, and whatever else a package of the workspace has installed. */
const INSTALLED = [
  ...PUBLISHED.map(({ name, folder }) => [name, folder]),
  ...PACKAGES.flatMap(({ folder, manifest }) =>
    Object.keys({ ...manifest.dependencies, ...manifest.devDependencies })
      .filter((name) => !name.startsWith('@hybrid/'))
      .map((name) => [name, join(folder, 'node_modules', name)]),
  ),
  ['.bin/hybrid', join(ROOT, 'apps/cli/bin/hybrid.js')],
];

/**
 * A reader's machine for the current test: a home folder with the files that the manual speaks of, the packages and
 * the command. `run` rejects with the program's output if it fails.
 */
export function reader(files = {}) {
  const folder = scratchFolder(files);
  cpSync(new URL('../fixtures', import.meta.url), folder, { recursive: true });
  for (const [name, target] of INSTALLED) {
    const link = join(folder, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    if (existsSync(target) && !existsSync(link)) symlinkSync(target, link);
  }
  const env = {
    HYBRID_CACHE: join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'hybrid'),
    ...process.env,
    HOME: folder,
    PATH: join(folder, 'node_modules/.bin') + delimiter + process.env.PATH,
  };
  return { run: (command, ...args) => promisify(execFile)(command, args, { cwd: folder, env, timeout: 100_000 }) };
}
