// This file runs in browsers too, so it imports nothing.

const GENERATED = /(\.min\.(js|css)|\.(js|css|ts)\.map|\.lock|^(package|pnpm)-lock\.(json|yaml)|~)$/i;
const PRIVATE_KEY = /(\.(pem|key|ppk)|^id_(rsa|dsa|ecdsa|ed25519))$/i;

/**
 * Whether something found inside a folder stays out of an index: dot files, packages, the lock files that Office keeps
 * beside an open document, generated files and private keys.
 */
export function isLeftOut(name: string, kind: 'file' | 'folder'): boolean {
  if (name[0] === '.' || name === 'node_modules' || name.startsWith('~$')) return true;
  return kind === 'file' && (GENERATED.test(name) || PRIVATE_KEY.test(name));
}
