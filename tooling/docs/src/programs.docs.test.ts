import { transformSync } from 'rolldown/utils';
import { expect, it } from 'vitest';
import { PAGES } from './pages.js';
import { reader } from './reader.js';

const IMPORT = /^import (?:(\w+),? ?)?(?:\{([^}]*)\}|\* as (\w+))? ?from ("[^"]+");/gm;

function asDeclaration(_, main, names = '', all, from) {
  const named = `{ ${main ? `default: ${main},` : ''} ${names.replaceAll(' as ', ': ')} }`;
  return `const ${all ?? named} = await import(${from});`;
}

/** Each block is nested in the one before, so that it sees the earlier names and may declare them again. */
function programOf(blocks) {
  const scripts = blocks.map((block) => {
    const { code, errors } = transformSync('block.ts', block, { typescript: { onlyRemoveTypeImports: true } });
    if (errors.length > 0) throw errors[0];
    return code.replace(IMPORT, asDeclaration).replace(/^export (\{\};|(?=async|class|const|function))/gm, '');
  });
  return scripts.join('\n{\n') + '}'.repeat(scripts.length - 1);
}

const runBlocks = (blocks) => reader({ 'page.mjs': programOf(blocks) }).run('node', 'page.mjs');

it('runs blocks in order, and fails when one does', async () => {
  const blocks = ["import { sep } from 'node:path';\nconst n: number = 1;", 'const n = 2;\nconsole.log(sep, n);'];
  expect((await runBlocks(blocks)).stdout).toBe('/ 2\n');
  await expect(runBlocks([...blocks, 'missing();'])).rejects.toThrow('missing is not defined');
});

const pages = PAGES.map(({ path, blocksIn }) => ({ path, blocks: blocksIn('ts', 'js', 'typescript', 'javascript') }));

it.each(pages.filter(({ blocks }) => blocks.length > 0))('the code in $path runs', async ({ blocks }) => {
  expect((await runBlocks(blocks)).stderr).not.toContain('Warning');
});
