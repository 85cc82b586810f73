import { nodeOnly } from '@hybrid/config/tsdown';

export default nodeOnly({ entry: { index: 'src/index.ts', 'helper-thread': 'src/helpers/thread.ts' } });
