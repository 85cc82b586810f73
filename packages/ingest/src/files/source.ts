import { isAbsolute, relative, resolve, sep } from 'node:path';

/** What an index calls the file at `path`: its path from `root` if it is inside, else its full path, with `/` between folders. */
export function sourceOf(path: string, root = '.'): string {
  const inside = relative(root, path);
  const outside = inside === '..' || inside.startsWith(`..${sep}`) || isAbsolute(inside);
  return (outside ? resolve(path) : inside || '.').replaceAll(sep, '/');
}

/** Undoes `sourceOf`, giving a full path. */
export function pathOf(source: string, root = '.'): string {
  return resolve(root, source);
}

/** The way from `folder` down to `path` with `/` between folders, or undefined if it is elsewhere. Both are full paths. */
export function below(folder: string, path: string): string | undefined {
  if (path === folder) return '';
  const prefix = folder.endsWith(sep) ? folder : folder + sep;
  return path.startsWith(prefix) ? path.slice(prefix.length).replaceAll(sep, '/') : undefined;
}
