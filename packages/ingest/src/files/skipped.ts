import binaryExtensions from 'binary-extensions';
import { extensionOf, formatOf } from '../read/formats.ts';

/** Dot files, packages, and the lock files that Office keeps beside an open document. */
export const isHidden = (name: string): boolean => name[0] === '.' || name === 'node_modules' || name.startsWith('~$');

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
const GENERATED = /(\.min\.(js|css)|\.(js|css|ts)\.map|\.lock|^(package|pnpm)-lock\.(json|yaml)|~)$/i;
const PRIVATE_KEY = /(\.(pem|key|ppk)|^id_(rsa|dsa|ecdsa|ed25519))$/i;

export const isOtherDocument = (name: string): boolean => OTHER_DOCUMENTS.has(extensionOf(name));

/** Whether a file's name alone shows that it has nothing to search, or nothing that belongs in an index. */
export function isUnwanted(name: string): boolean {
  if (GENERATED.test(name) || PRIVATE_KEY.test(name)) return true;
  return !formatOf(name) && (BINARY.has(extensionOf(name)) || isOtherDocument(name));
}
