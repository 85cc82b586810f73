import { KERNELS } from '../../generated/kernels.ts';

/** A byte offset in the memory that the kernels were given. */
type Address = number;

/** The functions of `assembly/`, which documents each. */
export interface Kernels {
  normalize(vector: Address, bytes: number): number;
  subtract(vector: Address, other: Address, bytes: number): void;
  dot(a: Address, b: Address, bytes: number): number;
  scoreFloats(
    query: Address,
    rows: Address,
    bytes: number,
    list: Address,
    count: number,
    scores: Address,
    euclidean: boolean,
  ): void;
  rotate(vector: Address, spare: Address, bytes: number): void;
  quantize(vector: Address, bytes: number, code: Address, step: number, worth: number): number;
  siftCodes(
    query: Address,
    codes: Address,
    codeBytes: number,
    list: Address,
    count: number,
    scattered: boolean,
    passed: Address,
    centre: number,
    scale: number,
    errorWeight: number,
    slack: number,
    biasWeight: number,
    floor: number,
  ): number;
  blockBytes(dimensions: number): number;
  peaksOffset(): number;
  sliceSigns(codes: Address, codeBytes: number, block: Address, word: number, spare: Address): void;
  tallySigns(
    block: Address,
    words: number,
    picks: Address,
    heavyPanels: number,
    lightPanels: number,
    tallies: Address,
    spare: Address,
  ): void;
  estimateRows(
    block: Address,
    words: number,
    tallies: Address,
    knee: number,
    scale: number,
    offset: number,
    biasWeight: number,
  ): void;
  collectRows(block: Address, rows: number, low: number, high: number, firstRow: number, list: Address): number;
}

let compiled: WebAssembly.Module | undefined;

/** Binds the kernels to a memory. They are compiled on the first call, which their few kilobytes make quick. */
export function kernelsOn(memory: WebAssembly.Memory): Kernels {
  compiled ??= new WebAssembly.Module(Uint8Array.from(atob(KERNELS), (letter) => letter.charCodeAt(0)));
  return new WebAssembly.Instance(compiled, { env: { memory } }).exports as unknown as Kernels;
}
