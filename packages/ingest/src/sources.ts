export { pathOf, sourceOf } from './files/source.ts';
export { type FileFormat, FORMATS } from './read/formats.ts';
export { ownId } from './read/ids.ts';
export { isForeign } from './sync/fingerprint.ts';
