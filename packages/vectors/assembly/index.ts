// The kernels keep no state and own no memory: every address is an argument. src/wasm/kernels.ts has their types.
export { dot, normalize, scoreFloats, subtract } from './floats';
export { unknownZero } from './lanes';
export { quantize, siftCodes } from './nibbles';
export { rotate } from './rotate';
export { blockBytes, peaksOffset, sliceSigns } from './sign-block';
export { collectRows, estimateRows } from './sign-estimates';
export { tallySigns } from './sign-tally';
