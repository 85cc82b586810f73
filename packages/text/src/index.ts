export { english } from './english.ts';
export { fold } from './fold.ts';
export { identifierKey } from './identifier-key.ts';
export type { Language } from './language.ts';
export { sentences } from './sentences.ts';
