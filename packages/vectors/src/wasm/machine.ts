import { SMALL_BYTES } from '../tuning.ts';
import { type Kernels, kernelsOn } from './kernels.ts';
import { RECORDS } from './workspace.ts';

const PAGE_BYTES = 65_536;

/** One WebAssembly memory, the kernels bound to it, and views of it. Growing the memory replaces the views. */
export class Machine {
  readonly kernels: Kernels;
  bytes!: Uint8Array;
  ints!: Int32Array;
  floats!: Float32Array;
  doubles!: Float64Array;
  readonly #memory = new WebAssembly.Memory({ initial: 0 });

  constructor(recordBytes: number) {
    this.reserve(recordBytes);
    this.kernels = kernelsOn(this.#memory);
  }

  /** Makes room for this many bytes after the workspace. */
  reserve(recordBytes: number): void {
    this.#memory.grow(Math.ceil((RECORDS + recordBytes - this.#memory.buffer.byteLength) / PAGE_BYTES));
    const { buffer } = this.#memory;
    this.bytes = new Uint8Array(buffer);
    this.ints = new Int32Array(buffer);
    this.floats = new Float32Array(buffer);
    this.doubles = new Float64Array(buffer);
  }
}

let shared: Machine | undefined;

/** The machine for work that needs no memory of its own. It never grows, so its views stay valid. */
export function sharedMachine(): Machine {
  shared ??= new Machine(SMALL_BYTES);
  return shared;
}
