import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { manifestIn, PUBLISHED } from '@hybrid/config/workspace';
import { rolldown } from 'rolldown';
import { beforeAll, describe, expect, it } from 'vitest';
import BUDGETS from '../size-budgets.json' with { type: 'json' };
import { expectWorkingCommand } from './command.js';
import { entriesOf, project, release } from './projects.js';
import { run, tool, write } from './shell.js';

// One project for each package. Nothing that our packages name is hoisted, so each sees only what it declares.
const named = PUBLISHED.flatMap(({ manifest }) =>
  Object.keys({ ...manifest.dependencies, ...manifest.devDependencies }),
);
const workspace = project('pnpm', {
  'pnpm-workspace.yaml': {
    packages: ['*/*'],
    hoistPattern: ['*', '!@hybrid/*', ...new Set(named.map((name) => `!${name}`))],
    overrides: { 'chromadb-js-bindings-*:optional': '-' },
    minimumReleaseAge: 0,
    // Weaviate's client brings it.
    allowBuilds: { protobufjs: false },
  },
});
const peersOf = ({ peerDependencies = {} }) => Object.keys(peerDependencies);
const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const LIBRARIES = PUBLISHED.filter((found) => entriesOf(found).length > 0);

beforeAll(async () => {
  for (const { name, path, folder, manifest } of PUBLISHED) {
    const peers = peersOf(manifest).map((peer) => [peer, manifestIn(join(folder, 'node_modules', peer)).version]);
    const dependencies = { [name]: release.packages[name].version, ...Object.fromEntries(peers) };
    write(join(workspace, path), {
      'package.json': { private: true, dependencies },
      '.env': 'READ_FROM_ENV_FILE=1\n',
      'watch-import.mjs': readFileSync(here('watch-import.js'), 'utf8'),
    });
  }
  await run(workspace, [tool('pnpm'), 'install', '--prefer-offline']);
});

it('gives a working command when pnpm installs it', () => expectWorkingCommand(join(workspace, 'apps/cli')));

it.concurrent.for(LIBRARIES.flatMap((found) => entriesOf(found).map((entry) => ({ ...found, entry }))))(
  'imports $entry without printing, reading .env or changing a global',
  async ({ entry, path, manifest }, { expect }) => {
    const source = readFileSync(createRequire(join(workspace, path, 'index.js')).resolve(entry), 'utf8');
    const imported = source.match(/(?<=^import .*")[^"]+(?=";$)/gm) ?? [];
    const peers = imported.filter((name) => peersOf(manifest).some((peer) => name.startsWith(peer)));
    const output = await run(join(workspace, path), ['node', 'watch-import.mjs', entry, ...peers]);
    expect(output).toEqual({ stdout: '[]\n', stderr: '' });
  },
);

describe.each([
  ['typescript', 'nodenext'],
  ['typescript-5', 'commonjs'],
])('%s with module %s', (compiler, module) => {
  beforeAll(async () => {
    for (const found of LIBRARIES) {
      const uses = entriesOf(found).map(
        (entry, i) => `import * as entry${i} from '${entry}';
          // @ts-expect-error: with no types, any name would pass.
          entry${i}.noSuchExport;
          console.log(Object.keys(entry${i}).length);\n`,
      );
      write(join(workspace, found.path), { [`${module}.ts`]: uses.join('') });
    }
    const compilerOptions = { module, target: 'es2022', strict: true, skipLibCheck: true, types: [] };
    write(workspace, { [`${module}.json`]: { compilerOptions, include: [`*/*/${module}.ts`] } });
    await run(workspace, ['node', here(`../node_modules/${compiler}/bin/tsc`), '--project', `${module}.json`]);
  });

  it.concurrent.for(LIBRARIES)('compiles a use of $name to a require that runs', async ({ name, path }, { expect }) => {
    expect(readFileSync(join(workspace, path, `${module}.js`), 'utf8')).toContain(`require("${name}")`);
    const { stdout, stderr } = await run(join(workspace, path), ['node', `${module}.js`]);
    expect(stdout).toMatch(/^([1-9]\d*\n)+$/);
    expect(stderr).toBe('');
  });
});

describe('in a browser bundle', () => {
  /** Fails on an import that is left over, and gives the gzipped kB of what loads before any `import()`. */
  async function bundle(path, source) {
    const cwd = write(join(workspace, path), { 'page.mjs': source });
    const build = await rolldown({ cwd, input: 'page.mjs', platform: 'browser', logLevel: 'silent' });
    const { output } = await build.write({ dir: join(cwd, 'bundle'), minify: true, entryFileNames: 'page.js' });
    write(cwd, { 'bundle/package.json': { type: 'module' } });
    const chunks = new Map(output.map((chunk) => [chunk.fileName, chunk]));
    const imported = output.flatMap((chunk) => [...chunk.imports, ...chunk.dynamicImports]);
    expect(imported.filter((file) => !chunks.has(file))).toEqual([]);
    expect(output.flatMap((chunk) => chunk.moduleIds).join('\n')).not.toMatch(/onnxruntime|browser-external|\bnode:/);
    const eager = new Set(['page.js']);
    for (const file of eager) for (const next of chunks.get(file).imports) eager.add(next);
    return [...eager].reduce((sum, file) => sum + gzipSync(chunks.get(file).code).length / 1000, 0);
  }

  const isPortable = ({ folder }) => readFileSync(join(folder, 'tsdown.config.js'), 'utf8').includes('portable(');

  /** All of a portable package, and each other entry that has a budget. */
  const budgeted = LIBRARIES.flatMap((found) =>
    entriesOf(found)
      .filter((entry) => entry in BUDGETS || (entry === found.name && isPortable(found)))
      .map((entry) => ({ entry, path: found.path })),
  );

  it('every budget is for something that is measured', () => {
    expect([...budgeted.map(({ entry }) => entry), '@hybrid/demo'].sort()).toEqual(Object.keys(BUDGETS).sort());
  });

  it.each(budgeted)('all of $entry is within its budget', async ({ entry, path }) => {
    expect(await bundle(path, `export * from '${entry}';`)).toBeLessThan(BUDGETS[entry] ?? 0);
  });

  it('the scripts and styles of the demo page are within its budget', () => {
    const page = createRequire(join(workspace, 'apps/demo/index.js')).resolve('@hybrid/demo/index.html');
    const loaded = readFileSync(page, 'utf8').match(/(?<=(src|href)=")[^"]+\.(js|css)(?=")/g);
    const sizes = loaded.map((file) => gzipSync(readFileSync(join(page, '..', file))).length / 1000);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(BUDGETS['@hybrid/demo']);
  });

  it('a keyword-only program runs', async () => {
    await bundle(
      'packages/search',
      `import { HybridIndex } from '@hybrid/search';
      const index = await HybridIndex.open({ language: 'de' });
      await index.upsert([{ id: 'a', text: 'Die Häuser am Fluss' }]);
      console.log((await index.search('Haus')).hits[0].id);`,
    );
    expect((await run(join(workspace, 'packages/search/bundle'), ['node', 'page.js'])).stdout).toBe('a\n');
  });
});
