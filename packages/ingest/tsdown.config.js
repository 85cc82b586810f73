import { nodeOnly } from '@hybrid/config/tsdown';

export default nodeOnly({
  entry: { index: 'src/index.ts', names: 'src/files/names.ts', sources: 'src/sources.ts', split: 'src/split/index.ts' },
});
