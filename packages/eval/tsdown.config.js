import { nodeOnly } from '@hybrid/config/tsdown';

export default nodeOnly({
  entry: { index: 'src/index.ts', metrics: 'src/metrics/index.ts', queries: 'src/files/parse-queries.ts' },
});
