import binaryExtensions from 'binary-extensions';
import { extensionOf, formatOf } from '../read/formats.ts';
import { isLeftOut } from './names.ts';

/** Left out whether it is a file or a folder. */
export const isHidden = (name: string): boolean => isLeftOut(name, 'folder');

/** People expect these to be found, so leaving them out is worth a note. */
const OTHER_DOCUMENTS = new Set([
  'doc',
  'xls',
  'xlsb',
  'ppt',
  'pptx',
  'odt',
  'ods',
  'odp',
  'rtf',
  'epub',
  'pages',
  'numbers',
]);

const BINARY = new Set([...binaryExtensions, 'db', 'db-wal', 'db-shm', 'db-journal', 'sqlite', 'wasm', 'node', 'svg']);

export const isOtherDocument = (name: string): boolean => OTHER_DOCUMENTS.has(extensionOf(name));

/** Whether a file's name alone shows that it has nothing to search, or nothing that belongs in an index. */
export function isUnwanted(name: string): boolean {
  if (isLeftOut(name, 'file')) return true;
  return !formatOf(name) && (BINARY.has(extensionOf(name)) || isOtherDocument(name));
}
