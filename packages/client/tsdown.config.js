import { portable } from '@hybrid/config/tsdown';

export default portable();
