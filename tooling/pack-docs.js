// A package's `prepack` script: copies the pages that its README names into its `docs` folder. `--remove` undoes that.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { posix } from 'node:path';

const ROOT = new URL('..', import.meta.url);
const LINK = /(!?)\[([^\]]*)\]\((?![a-z]+:|#)([^)#\s]+)[^)]*\)/g;

// In the root, the next line would delete the manual itself.
if (JSON.parse(readFileSync('package.json', 'utf8')).private) throw new Error('Run this in a published package.');
rmSync('docs', { recursive: true, force: true });

const named = readFileSync('README.md', 'utf8').match(/(?<=`)docs\/[\w/-]+\.md(?=`)/g);
const pages = new Set(process.argv.includes('--remove') ? [] : named);

for (const page of pages) {
  // A link to something that stays behind becomes its text, and a picture is dropped.
  const text = readFileSync(new URL(page, ROOT), 'utf8').replace(LINK, (link, isPicture, label, target) => {
    if (pages.has(posix.join(posix.dirname(page), target))) return link;
    return isPicture ? '' : label;
  });
  mkdirSync(posix.dirname(page), { recursive: true });
  writeFileSync(page, text);
}
