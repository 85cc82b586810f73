export { Random } from './random.ts';
export { scratchFolder } from './scratch-folder.ts';
