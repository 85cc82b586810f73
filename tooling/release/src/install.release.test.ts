import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { PUBLISHED, ROOT } from '@hybrid/config/workspace';
import { beforeAll, describe, expect, it } from 'vitest';
import { expectWorkingCommand } from './command.js';
import { NPM_INSTALL, project, release } from './projects.js';
import { run } from './shell.js';

const lockOf = (folder) => JSON.parse(readFileSync(join(folder, 'package-lock.json'), 'utf8')).packages;

it('gives a working command from the registry, with no install script', async () => {
  const folder = project('npm');
  await run(folder, [...NPM_INSTALL, '--ignore-scripts', '@hybrid/cli']);
  await expectWorkingCommand(folder);
});

describe('the tarballs of every package', () => {
  const folder = project('tarballs');
  const tarballs = Object.values(release.packages).map(({ tarball }) => tarball);
  beforeAll(() => run(folder, [...NPM_INSTALL, ...tarballs]));

  it('give a working command', () => expectWorkingCommand(folder));

  it('need no second copy of a package from the registry', () => {
    const own = Object.entries(lockOf(folder)).filter(([path]) => /@hybrid\/[^/]+$/.test(path));
    expect(own.map(([, { resolved }]) => resolved.split(':')[0])).toEqual(tarballs.map(() => 'file'));
  });

  it('install no optional peer, and load without them', async () => {
    const peers = PUBLISHED.flatMap(({ manifest }) => Object.keys(manifest.peerDependenciesMeta ?? {}));
    expect(peers.filter((peer) => existsSync(join(folder, 'node_modules', peer)))).toEqual([]);
    const imports = PUBLISHED.filter(({ manifest }) => manifest.exports['.']).map(({ name }) => `import '${name}';`);
    await run(folder, ['node', '--input-type=module', '-e', imports.join('')]);
  });

  // Mirrors of the registry often have no audit service.
  it.runIf(process.env.HYBRID_ONLINE)('have no advisory of high severity', async () => {
    expect((await run(folder, ['npm', 'audit', '--audit-level=high'])).stdout).not.toMatch(/Severity: (high|critical)/);
  });
});

it('gives a working command from the last commit of this repository', async () => {
  const folder = project('git');
  // With this checkout's build cache, the clone builds only what differs.
  const env = { TURBO_CACHE_DIR: join(ROOT, '.turbo/cache') };
  await run(folder, [...NPM_INSTALL, `git+${pathToFileURL(ROOT).href.replace(/\/$/, '')}`], env);
  await expectWorkingCommand(folder);
});
