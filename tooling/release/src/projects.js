import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { inject } from 'vitest';
import { write } from './shell.js';

/** What `release.js` published. */
export const release = inject('release');

export const NPM_INSTALL = ['npm', 'install', '--prefer-offline', '--no-audit', '--no-fund'];

/** An empty project, far from the checkout, that takes `@hybrid` packages from the test's registry. */
export const project = (name, files = {}) =>
  write(join(release.home, name), { 'package.json': { private: true }, '.npmrc': release.npmrc, ...files });

/** What a user can import from a package, such as `@hybrid/text/languages/de`. One file stands for each pattern. */
export function entriesOf({ name, folder, manifest }) {
  return Object.entries(manifest.exports)
    .filter(([, target]) => target.types)
    .map(([subpath, target]) => {
      const [directory, extension] = target.types.split('*');
      if (!extension) return name + subpath.slice(1);
      const file = readdirSync(join(folder, directory)).find((found) => found.endsWith(extension));
      return name + subpath.slice(1).replace('*', file.slice(0, -extension.length));
    });
}
