export { type Section, type SplitOptions, split } from './split.ts';
