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
