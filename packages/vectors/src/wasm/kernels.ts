import { KERNELS } from '../../generated/kernels.ts';

/** A byte offset in the memory that the kernels were given. */
type Address = number;

/** The functions of `assembly/`, which documents each. */
export interface Kernels {
  normalize(vector: Address, bytes: number): number;
  scoreFloats(
    query: Address,
    rows: Address,
    bytes: number,
    list: Address,
    count: number,
    scores: Address,
    euclidean: boolean,
  ): void;
}

let compiled: WebAssembly.Module | undefined;

/** Binds the kernels to a memory. They are compiled on the first call, which their few kilobytes make quick. */
export function kernelsOn(memory: WebAssembly.Memory): Kernels {
  compiled ??= new WebAssembly.Module(Uint8Array.from(atob(KERNELS), (letter) => letter.charCodeAt(0)));
  return new WebAssembly.Instance(compiled, { env: { memory } }).exports as unknown as Kernels;
}
