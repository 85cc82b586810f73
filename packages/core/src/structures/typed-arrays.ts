export type TypedArray =
  Int8Array | Uint8Array | Int16Array | Uint16Array | Int32Array | Uint32Array | Float32Array | Float64Array;

/** `array` if it has room for `length` items, and otherwise a longer, zero-padded copy with room to spare. */
export function grown<T extends TypedArray>(array: T, length: number): T {
  if (length <= array.length) return array;
  const Type = array.constructor as new (length: number) => T;
  const copy = new Type(Math.max(length, Math.ceil(array.length * 1.5)));
  copy.set(array);
  return copy;
}

/** Whether every value is at least `least` and less than `end`. */
export function allWithin(values: TypedArray, least: number, end: number): boolean {
  for (let i = 0; i < values.length; i++) if (!(values[i]! >= least && values[i]! < end)) return false;
  return true;
}

/** Whether `starts` cuts `length` items into stretches, each from one start up to the next. */
export function areStarts(starts: Int32Array, length: number): boolean {
  for (let i = 1; i < starts.length; i++) if (starts[i]! < starts[i - 1]!) return false;
  return starts[0] === 0 && starts.at(-1) === length;
}
