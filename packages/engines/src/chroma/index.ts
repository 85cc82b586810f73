export { type ChromaOptions, chroma } from './chroma.ts';
