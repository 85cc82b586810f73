export { Analyzer, type AnalyzerOptions, type Token } from './analyzer.ts';
export { english } from './english.ts';
export { excerpt } from './excerpt.ts';
export { fold } from './fold.ts';
export { identifierKey, SPACED_KEY } from './identifier-key.ts';
export type { Language } from './language.ts';
export { LANGUAGES, loadLanguage } from './languages/load.ts';
export { sentences } from './sentences.ts';
export { decodeToken, LONGEST_TOKEN, TOKEN, TokenBuffer } from './tokens/token-buffer.ts';
