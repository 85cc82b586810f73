import { manifestIn, PACKAGES, PUBLISHED, ROOT } from '@hybrid/config/workspace';
import { describe, expect, it } from 'vitest';
import { PAGES } from './pages.js';
import { reader } from './reader.js';

const HYBRID = /(?:^|\s)(?:hybrid|npx @hybrid\/cli) ([a-z]+)(.*)/;

/** These wait until they are stopped, or need another machine, so only their flags are checked. */
const NOT_RUN = /^hybrid (serve|mcp)\b|--watch|:\/\/|openai:|--engine|<[a-z]/;

const withoutComment = (line) => line.replace(/\s+#.*/, '');
const linesOf = (block) => block.replaceAll('\\\n', ' ').split('\n');
const pages = PAGES.map(({ path, blocksIn }) => ({
  path,
  lines: blocksIn('sh', 'sh no-run').flatMap(linesOf),
  marked: blocksIn('sh no-run').flatMap(linesOf).map(withoutComment),
}));
const SCRIPTS = [manifestIn(ROOT), ...PACKAGES.map(({ manifest }) => manifest)].flatMap(({ scripts = {} }) =>
  Object.keys(scripts),
);

describe.each(pages.filter(({ lines }) => lines.length > 0))('$path', ({ lines, marked }) => {
  it('names scripts and packages that exist', () => {
    const text = lines.join('\n');
    expect(SCRIPTS).toEqual(expect.arrayContaining(text.match(/(?<=npm run )[\w:-]+/g) ?? []));
    const installed = text.match(/(?<=npm install.* )@hybrid\/[\w-]+/g) ?? [];
    expect(PUBLISHED.map(({ name }) => name)).toEqual(expect.arrayContaining(installed));
  });

  const commands = lines.map(withoutComment).filter((line) => HYBRID.test(line));

  it.runIf(commands.length > 0)('has hybrid commands that work, in order', async () => {
    const { run } = reader();
    if (!commands[0].startsWith('hybrid index')) await run('hybrid', 'index', 'docs', 'products.csv');
    for (const line of commands) {
      if (line.startsWith('hybrid ') && !NOT_RUN.test(line) && !marked.includes(line)) {
        await run('bash', '-o', 'pipefail', '-c', line);
        continue;
      }
      const [, command, rest] = line.match(HYBRID);
      const { stdout } = await run('hybrid', command, '--help');
      for (const word of [`hybrid ${command}`, ...(rest.match(/--[a-z-]+/g) ?? [])]) expect(stdout).toContain(word);
    }
  });
});

it.each(PAGES)('$path has no block that escapes these tests', ({ fences, blocksIn }) => {
  const known = /^((sh|ts)( no-run)?|js|json|csv|md|text)$/;
  expect(fences.filter((fence) => !known.test(fence))).toEqual([]);
  expect(blocksIn('text').filter((block) => /^(hybrid|npm|import) /.test(block))).toEqual([]);
});
