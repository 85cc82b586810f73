import { nodeOnly } from '@hybrid/config/tsdown';

export default nodeOnly({ entry: { index: 'src/index.ts', helper: 'src/helpers/main.ts' } });
