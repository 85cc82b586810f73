import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { Parser } from 'htmlparser2';
import { CACHE, fingerprint, scratchFolder } from '../frame/cache.ts';
import { runTool } from '../frame/runtimes.ts';
import type { Source } from '../host/protocol.ts';
import { cachedCorpus } from './sources.ts';

const ENGLISH = {
  packages: `dict-wn dict-gcide dict-foldoc openjdk-17-doc linux-doc-6.1 python3.11-doc postgresql-doc-15 erlang-doc
    racket-doc qtbase5-doc-html`,
  /** Short enough for these packages to give a million. */
  characters: 100,
  pattern: /[a-z]{3} [a-z]{2}/,
};
const CHINESE = {
  packages: 'libreoffice-help-zh-cn debian-reference-zh-cn',
  characters: 60,
  pattern: /\p{Script=Han}{8}/u,
};

const BLOCK_TAGS = /^(p|div|li|dd|dt|td|th|pre|h\d|br)$/;
const HIDDEN_TAGS = /^(script|style|head|nav)$/;

function htmlText(html: string): string {
  let text = '';
  let hidden = 0;
  const cross = (tag: string, depth: number) => {
    if (HIDDEN_TAGS.test(tag)) hidden += depth;
    if (BLOCK_TAGS.test(tag)) text += '\n\n';
  };
  new Parser({
    onopentagname: (tag) => cross(tag, 1),
    onclosetag: (tag) => cross(tag, -1),
    ontext(part) {
      if (hidden === 0) text += part;
    },
  }).end(html);
  return text;
}

/** The paragraphs of each web page and dictionary in a package, which is fetched and unpacked but not installed. */
function* filesOf(name: string): Generator<string[]> {
  const folder = scratchFolder();
  console.error(`Reading Debian's ${name}…`);
  runTool(folder, ['apt-get', 'download', '-qq', name]);
  runTool(folder, ['dpkg-deb', '--extract', readdirSync(folder)[0]!, '.']);
  for (const file of readdirSync(folder, { recursive: true, withFileTypes: true })) {
    const read = () => readFileSync(join(file.parentPath, file.name));
    if (!file.isFile()) continue;
    if (file.name.endsWith('.html')) yield htmlText(read().toString()).split(/\n\s*\n/);
    // A dictionary's entries and senses start at the margin or with a number.
    if (file.name.endsWith('.dict.dz'))
      yield gunzipSync(read())
        .toString()
        .split(/\n(?=\S|\s+\d+[.:] )/);
  }
}

/** Joins neighbouring paragraphs until they are long enough. No passage comes twice, and their order is shuffled. */
function passagesOf({ packages, characters, pattern }: typeof ENGLISH): string[] {
  const passages = new Set<string>();
  for (const name of packages.split(/\s+/)) {
    for (const paragraphs of filesOf(name)) {
      let passage = '';
      for (const paragraph of paragraphs) {
        passage = `${passage} ${paragraph}`.replace(/\s+/g, ' ').trim();
        if (passage.length < characters) continue;
        if (pattern.test(passage)) passages.add(passage);
        passage = '';
      }
    }
  }
  const keyed = Array.from(passages, (text) => ({ text, key: Number.parseInt(fingerprint(text), 16) }));
  return keyed.sort((a, b) => a.key - b.key).map(({ text }) => text);
}

export async function debianEnglish(count: number): Promise<Source> {
  const all = await cachedCorpus(join(CACHE, 'debian-english'), () => passagesOf(ENGLISH));
  if (all.count < count) throw new Error(`Debian's packages gave ${all.count} passages, and ${count} are needed.`);
  return { ...all, count };
}

export const debianChinese = (): Promise<Source> =>
  cachedCorpus(join(CACHE, 'debian-chinese'), () => passagesOf(CHINESE));
