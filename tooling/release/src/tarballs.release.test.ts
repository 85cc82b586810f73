import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { checkPackage, createPackageFromTarballData } from '@arethetypeswrong/core';
import { manifestIn, PUBLISHED, ROOT } from '@hybrid/config/workspace';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import { beforeAll, describe, expect, it } from 'vitest';
import { release } from './projects.js';
import { run } from './shell.js';

/** The bundler opens each inlined module with a comment that holds its path. */
const INLINED = /^\/\/#region .*node_modules\/((?:@[^/]+\/)?[^/]+)\//gm;
const LINKED = /(?<=\]\()(?![a-z]+:)[^)#]+/g;

describe.each(PUBLISHED)('$name', ({ name, path, manifest }) => {
  const { version, tarball } = release.packages[name];
  const unpacked = join(release.home, 'unpacked', path);
  const read = (file) => readFileSync(join(unpacked, file), 'utf8');
  const files = (pattern) =>
    readdirSync(unpacked, { recursive: true }).filter((file) => /\.\w+$/.test(file) && pattern.test(file));

  beforeAll(async () => {
    mkdirSync(unpacked, { recursive: true });
    await run(unpacked, ['tar', '-xzf', tarball, '--strip-components=1']);
  });

  it('has a new version, a changelog, and ranges that hold the new versions of its siblings', () => {
    expect(version).not.toBe(manifest.version);
    expect(readFileSync(join(release.copy, path, 'CHANGELOG.md'), 'utf8')).toContain(`## ${version}`);
    for (const [dependency, range] of Object.entries(manifestIn(unpacked).dependencies ?? {})) {
      if (dependency.startsWith('@hybrid/')) expect(range).toBe(`^${release.packages[dependency].version}`);
    }
  });

  it('holds a README and the licence, and no tests or paths of this machine', () => {
    expect(read('README.md')).toContain(name);
    expect(read('LICENSE')).toBe(readFileSync(join(ROOT, 'LICENSE'), 'utf8'));
    expect(files(/\.test\.|fixtures/)).toEqual([]);
    expect(files(/\.(js|ts|json|html)$/).filter((file) => read(file).includes(ROOT))).toEqual([]);
  });

  it('holds the pages that its README names, and all that they link to', () => {
    expect(read('README.md')).not.toContain('repository');
    const pages = files(/^docs\//);
    expect(new Set(pages)).toEqual(new Set(read('README.md').match(/docs\/[\w/-]+\.md/g)));
    const linked = pages.flatMap((page) => (read(page).match(LINKED) ?? []).map((link) => join(dirname(page), link)));
    expect(pages).toEqual(expect.arrayContaining(linked));
  });

  // The page is minified, so it has no comments to tell what is in it.
  it.runIf(name === '@hybrid/demo')('has the licences of what the page is made of', () => {
    const named = read('dist/licenses.txt').match(/(?<=^## )\S+/gm);
    expect(named).toEqual(expect.arrayContaining(['preact', 'csv-parse', 'Inter']));
  });

  it('carries the licence of all that it inlines', () => {
    const inlined = new Set(
      files(/\.js$/).flatMap((file) => [...read(file).matchAll(INLINED)].map((match) => match[1])),
    );
    const notices = files(/notices|licenses/i).map((file) => `${file}\n${read(file)}`);
    const isNamed = (other) => new RegExp(other.replace('@', '').replace('/', '[/-]')).test(notices.join('\n'));
    expect([...inlined].filter((other) => !isNamed(other))).toEqual([]);
  });

  it('passes publint', async () => {
    const { messages, pkg } = await publint({ pkgDir: unpacked, pack: false, level: 'warning' });
    expect(messages.map((message) => formatMessage(message, pkg))).toEqual([]);
  });

  it.runIf(manifest.exports['.'])('passes Are the Types Wrong', async () => {
    const untyped = Object.keys(manifest.exports).filter((subpath) => !manifest.exports[subpath].types);
    const analysis = await checkPackage(createPackageFromTarballData(readFileSync(tarball)), {
      excludeEntrypoints: untyped,
    });
    // Every supported Node can `require` an ES module, which the loading tests prove.
    expect(analysis.problems.filter(({ kind }) => kind !== 'CJSResolvesToESM')).toEqual([]);
  });
});
