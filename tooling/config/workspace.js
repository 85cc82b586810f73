import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

export const manifestIn = (folder) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

/** Every package of the workspace. `path` is from the root, and `folder` is absolute. */
export const PACKAGES = ['packages', 'apps', 'examples', 'tooling']
  .flatMap((group) => readdirSync(join(ROOT, group)).map((name) => `${group}/${name}`))
  .map((path) => ({ path, folder: join(ROOT, path) }))
  .filter(({ folder }) => existsSync(join(folder, 'package.json')))
  .map((place) => ({ ...place, manifest: manifestIn(place.folder) }))
  .map((found) => ({ ...found, name: found.manifest.name }));

export const PUBLISHED = PACKAGES.filter(({ manifest }) => !manifest.private);
