import { join } from 'node:path';
import { ROOT } from '@hybrid/config/workspace';
import { transformSync } from 'rolldown/utils';
import { expect, it } from 'vitest';
import { PAGES } from './pages.js';
import { reader } from './reader.js';

const IMPORT = /^import (?:(\w+),? ?)?(?:\{([^}]*)\}|\* as (\w+))? ?from ("[^"]+");/gm;

/** A `console.log` with a comment, which is its output and then perhaps a remark in brackets. */
const LOGGED = /^(\s*)console\.log(\(.*\);) \/\/ (?!\()(.*?)(?: \(.*\))?$/gm;

const asCheck = (_, indent, call, comment) => `${indent}logAs(${JSON.stringify(comment)})${call}`;

function asDeclaration(_, main, names = '', all, from) {
  const named = `{ ${main ? `default: ${main},` : ''} ${names.replaceAll(' as ', ': ')} }`;
  return `const ${all ?? named} = await import(${from});`;
}

/** Each block is nested in the one before, so that it sees the earlier names and may declare them again. */
function programOf(blocks) {
  const scripts = blocks.map((block) => {
    const { code, errors } = transformSync('block.ts', block.replace(LOGGED, asCheck), {
      typescript: { onlyRemoveTypeImports: true },
    });
    if (errors.length > 0) throw errors[0];
    return code.replace(IMPORT, asDeclaration).replace(/^export (\{\};|(?=async|class|const|function))/gm, '');
  });
  return scripts.join('\n{\n') + '}'.repeat(scripts.length - 1);
}

const runBlocks = (blocks) =>
  reader({ 'page.mjs': programOf(blocks) }).run('node', join(import.meta.dirname, 'run-page.js'));

/** Each block stands alone, and is held to the packages' published types. */
function checkTypes(blocks) {
  const files = Object.fromEntries(blocks.map((block, i) => [`block-${i}.mts`, block]));
  const flags = '--noEmit --strict --skipLibCheck --module nodenext --target esnext --types node'.split(' ');
  const checking = reader(files).run(join(ROOT, 'node_modules/.bin/tsc'), ...flags, ...Object.keys(files));
  return checking.then(
    () => '',
    ({ stdout, message }) => stdout || message,
  );
}

it('runs blocks in order, and fails when one does', async () => {
  const blocks = ["import { sep } from 'node:path';\nconst n: number = 1;", 'const n = 2;\nconsole.log(sep, n);'];
  expect((await runBlocks(blocks)).stdout).toBe('/ 2\n');
  await expect(runBlocks([...blocks, 'missing();'])).rejects.toThrow('missing is not defined');
});

it('fails when a comment is not what is printed', async () => {
  await runBlocks(['console.log(1, { a: [2, 3] }); // 1 { a: […] } (a remark)\nconsole.log(2); // (only a remark)']);
  await expect(runBlocks(['console.log(12); // 1'])).rejects.toThrow('this was printed: 12');
});

it('notices a wrong type or a missing name', async () => {
  const block = "import { HybridIndex } from '@hybrid/search';\nawait HybridIndex.open({ embeder: 1 }, signal);";
  expect(await checkTypes([block])).toContain("Cannot find name 'signal'");
});

const pages = PAGES.map(({ path, blocksIn }) => ({ path, blocks: blocksIn('ts', 'js') }));

it.each(pages.filter(({ blocks }) => blocks.length > 0))('the code in $path runs', async ({ blocks }) => {
  expect((await runBlocks(blocks)).stderr).not.toContain('Warning');
});

it('the code that needs a search engine has the right types', async () => {
  expect(await checkTypes(PAGES.flatMap(({ blocksIn }) => blocksIn('ts no-run')))).toBe('');
});
