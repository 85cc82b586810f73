/** The sum of four float lanes. */
export function sumLanes(lanes: v128): f32 {
  const pairs = f32x4.add(lanes, v128.shuffle<f32>(lanes, lanes, 2, 3, 0, 1));
  return f32x4.extract_lane(pairs, 0) + f32x4.extract_lane(pairs, 1);
}

/** The first two 32-bit lanes of `a` and of `b`, alternating. */
export function zipLow(a: v128, b: v128): v128 {
  return v128.shuffle<i32>(a, b, 0, 4, 1, 5);
}

export function zipHigh(a: v128, b: v128): v128 {
  return v128.shuffle<i32>(a, b, 2, 6, 3, 7);
}

/** Exported to JavaScript, which never sets it, so that no compiler can know that it is 0. */
// biome-ignore lint/style/useConst: a constant would be folded, which is what this is here to prevent.
export let unknownZero: i32 = 0;

/** A constant that stays in a register. V8 builds one that it knows anew at each use, in three instructions. */
export function held(constant: v128): v128 {
  return v128.xor(constant, i32x4.splat(unknownZero));
}
