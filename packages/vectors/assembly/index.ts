// The kernels keep no state and own no memory: every address is an argument. src/wasm/kernels.ts has their types.
export { normalize, scoreFloats } from './floats';
