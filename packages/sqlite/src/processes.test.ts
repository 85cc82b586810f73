import { chmodSync, readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { scratchFolder } from '@hybrid/testkit';
import { build } from 'tsdown';
import { describe, expect, it, onTestFinished } from 'vitest';
import { node, PACKAGE, program } from './testing/programs.ts';
import { commit, idsIn, opened, put, scratchPath } from './testing/stores.ts';

/** Writes one document, named by the process, and never closes the store. */
const WRITE = `
  const store = sqliteStore(process.argv.at(-1));
  const document = { id: String(process.pid), text: 'x' };
  store.open()
    .then(() => store.transaction((write) => write([{ type: 'put', document, textChanged: true }])))
    .then(() => console.log(store.get(document.id).text));`;

const WROTE = { status: 0, lines: ['x'] };

describe('a program that writes', { timeout: 30_000 }, () => {
  it('exits by itself and leaves one file', async () => {
    const path = scratchPath();
    expect(await program(path, WRITE).end()).toEqual(WROTE);
    expect(readdirSync(dirname(path))).toEqual(['index.db']);
  });

  it('can load the package with require', async () => {
    const code = `const { sqliteStore } = require('@hybrid/sqlite'); ${WRITE}`;
    expect(await node(['-e', code, scratchPath()]).end()).toEqual(WROTE);
  });

  it.each([
    ['esm', 'main.mjs'],
    ['cjs', 'main.cjs'],
  ])('can be bundled into one minified %s file', async (format, file) => {
    const entry = JSON.stringify(join(PACKAGE, 'dist/index.js'));
    const cwd = scratchFolder({ 'main.js': `import { sqliteStore } from ${entry}; ${WRITE}` });
    const outputOptions = { keepNames: true };
    await build({ cwd, entry: 'main.js', format, minify: true, outputOptions, config: false, logLevel: 'silent' });
    expect(await node([join(cwd, 'dist', file), scratchPath()]).end()).toEqual(WROTE);
  });

  it('loses nothing when others create the same index at the same moment', async () => {
    const path = scratchPath();
    const wait = "console.log('ready'); for await (const _ of process.stdin);";
    const rivals = Array.from({ length: 5 }, () => program(path, wait + WRITE));
    await Promise.all(rivals.map((rival) => rival.nextLine()));
    for (const { child } of rivals) child.stdin.end();
    for (const rival of rivals) expect(await rival.end()).toEqual(WROTE);
    expect(idsIn(await opened(path)).sort()).toEqual(rivals.map(({ child }) => String(child.pid)).sort());
    expect(readdirSync(dirname(path)).filter((name) => /draft|lock/.test(name))).toEqual([]);
  });
});

// Windows has neither these permission bits nor `ulimit`.
describe.skipIf(process.platform === 'win32')('with few rights', { timeout: 30_000 }, () => {
  it.each([true, false])('readOnly: %s reads in an unwritable folder, and sees later commits', async (readOnly) => {
    const store = await opened();
    await commit(store, put('a'));
    await store.close();
    const folder = dirname(store.path);
    chmodSync(folder, 0o555);
    onTestFinished(() => chmodSync(folder, 0o755));
    const reader = program(
      store.path,
      `// Root may write anywhere.
      if (process.getuid() === 0) process.setuid(65534);
      const store = sqliteStore(path, { readOnly: ${readOnly} });
      await store.open();
      const report = () => console.log(store.changes(0).map(({ id }) => id).join());
      report();
      process.stdin.on('data', report);`,
    );
    const seen = () => reader.child.stdin.write('\n') && reader.nextLine();
    expect(await reader.nextLine()).toBe('a');
    chmodSync(folder, 0o755);
    await store.open();
    await commit(store, put('b'));
    await store.close();
    chmodSync(folder, 0o555);
    expect(await seen()).toBe('a,b');
    chmodSync(folder, 0o755);
    await store.open();
    await commit(store, put('c'));
    expect(await seen()).toBe('a,b,c');
  });

  it('a backup is as private as its index', async () => {
    const [store, copy] = [await opened(), scratchPath()];
    chmodSync(store.path, 0o600);
    await store.backup(copy);
    expect(statSync(copy).mode & 0o777).toBe(0o600);
  });

  it('no room for a new index leaves no file', async () => {
    const path = scratchPath();
    const code = 'await sqliteStore(path).open().catch((error) => console.log(error.code));';
    expect(await program(path, code, { fileBlocks: 40 }).end()).toEqual({ status: 0, lines: ['STORE_FULL'] });
    expect(readdirSync(dirname(path))).toEqual([]);
  });
});
