import { nodeOnly } from '@hybrid/config/tsdown';

export default nodeOnly();
