// Runs once before the release tests: versions a copy of the built workspace and publishes it to a registry of its own.
import { once } from 'node:events';
import { cpSync, mkdtempSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { manifestIn, PUBLISHED, ROOT } from '@hybrid/config/workspace';
import { runServer } from 'verdaccio';
import { run, tool, write } from './shell.js';

const ROOT_FILES = ['.changeset', '.gitignore', 'LICENSE', 'package.json', 'pnpm-lock.yaml', 'pnpm-workspace.yaml'];
const NEEDED_TO_PACK = ['docs', 'tooling/config', 'tooling/pack-docs.js', 'tooling/testkit'];
const GIT_IDENTITY = ['-c', 'user.name=Release test', '-c', 'user.email=release@test.invalid'];

/** It has no uplink: only the `@hybrid` scope is pointed at it. */
async function startRegistry(storage) {
  const server = await runServer({
    self_path: storage,
    storage,
    packages: { '@hybrid/*': { access: '$all', publish: '$all' } },
    max_body_size: '50mb',
    web: { enable: false },
    log: { type: 'stdout', level: 'fatal' },
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server;
}

/** The links between packages are relative, so in the copy they lead to the copies and their new versions. */
async function copyWorkspace(copy) {
  for (const path of [...ROOT_FILES, ...NEEDED_TO_PACK, ...PUBLISHED.map(({ path }) => path)]) {
    cpSync(join(ROOT, path), join(copy, path), { recursive: true, verbatimSymlinks: true });
  }
  symlinkSync(join(ROOT, 'node_modules'), join(copy, 'node_modules'));
  await run(copy, ['git', 'init', '--initial-branch=main']);
  await run(copy, ['git', ...GIT_IDENTITY, 'commit', '--allow-empty', '--no-gpg-sign', '-m', 'Start']);
}

async function publish(copy, registry, npmrc) {
  const bumps = PUBLISHED.map(({ name }) => `'${name}': patch\n`).join('');
  write(copy, { '.changeset/rehearsal.md': `---\n${bumps}---\n\nA rehearsal.\n`, '.npmrc': npmrc });
  const PATH = dirname(tool('pnpm')) + delimiter + process.env.PATH;
  const env = { npm_config_registry: registry, pnpm_config_registry: registry, PATH };
  await run(copy, [tool('changeset'), 'version'], env);
  await run(copy, [tool('changeset'), 'publish', '--no-git-tag'], env);
}

export default async function setup({ provide }) {
  const home = realpathSync(mkdtempSync(join(tmpdir(), 'hybrid-release-')));
  process.on('exit', () => rmSync(home, { recursive: true, force: true }));
  const [copy, storage] = [join(home, 'workspace'), join(home, 'registry')];
  const server = await startRegistry(storage);
  const address = `//127.0.0.1:${server.address().port}/`;
  const npmrc = `@hybrid:registry=http:${address}\n${address}:_authToken=anonymous\n`;
  await copyWorkspace(copy);
  await publish(copy, `http:${address}`, npmrc);

  const released = PUBLISHED.map(({ name, path }) => {
    const { version } = manifestIn(join(copy, path));
    return [name, { version, tarball: join(storage, name, `${name.split('/')[1]}-${version}.tgz`) }];
  });
  provide('release', { home, copy, npmrc, packages: Object.fromEntries(released) });
  return () => server.close().closeAllConnections();
}
