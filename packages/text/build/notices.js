import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const PACKAGE_FOLDER = /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/;
const OPENING_COMMENT = /^\s*(\/\*.*?\*\/|\/\/[^\n]*)/s;

/** The licence file of the package that `file` is in, and the file's own copyright comment, which may name others. */
function noticesOf(file, folder) {
  const licences = readdirSync(folder).filter((name) => /^licen[cs]e/i.test(name));
  const comment = readFileSync(file, 'utf8').match(OPENING_COMMENT)?.[1] ?? '';
  return [
    ...licences.map((name) => readFileSync(join(folder, name), 'utf8')),
    ...(comment.match(/copyright.*/gi) ?? []),
  ];
}

/** Writes THIRD-PARTY-NOTICES.txt for exactly the packages that the build inlined. */
export const notices = () => ({
  name: 'notices',
  generateBundle(_options, bundle) {
    const byPackage = new Map();
    for (const file of Object.values(bundle).flatMap((chunk) => chunk.moduleIds ?? [])) {
      const folder = file.match(PACKAGE_FOLDER)?.[0];
      if (folder) byPackage.set(folder, [...(byPackage.get(folder) ?? []), ...noticesOf(file, folder)]);
    }
    const sections = [...byPackage].map(([folder, texts]) => {
      const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
      return `== ${name} ${version} (${license}) ==\n\n${[...new Set(texts)].join('\n')}\n`;
    });
    const opening = 'This package includes parts of those below. ../licenses has the Snowball and Apache licences.\n';
    const source = [opening, ...sections.sort()].join('\n');
    this.emitFile({ type: 'asset', fileName: 'THIRD-PARTY-NOTICES.txt', source });
  },
});
