import { held, zipHigh, zipLow } from './lanes';

/** Rounds beyond those that spread one coordinate over all. Each doubles the terms in a sum, which turns Gaussian. */
const EXTRA_ROUNDS: u32 = 5;

/** Turns each pair of coordinates, half a vector apart, by 45° after a random flip, and deals the results out. */
function mix(source: usize, target: usize, half: usize, round: u32): void {
  // Four linear congruential generators, whose top bits are the flips. Saved codes depend on these constants.
  let state = i32x4.mul(i32x4(0x2c1b3c6d, 0x297a2d39, 0x5bd1e995, 0x7feb352d), i32x4.splat(round * 0x9e3779b2 + 1));
  const multiplier = held(i32x4.splat(0x2c9277b5));
  const scale = held(f32x4.splat(Mathf.SQRT1_2));
  const signBit = held(i32x4.splat(0x80000000));
  for (let at: usize = 0; at < half; at += 16) {
    state = i32x4.mul(state, multiplier);
    const a = f32x4.mul(v128.load(source + at), v128.xor(scale, v128.and(state, signBit)));
    const b = f32x4.mul(v128.load(source + half + at), scale);
    const sum = f32x4.add(a, b);
    const difference = f32x4.sub(a, b);
    v128.store(target + at * 2, zipLow(sum, difference));
    v128.store(target + at * 2, zipHigh(sum, difference), 16);
  }
}

/**
 * Applies one fixed, random-looking rotation in place, after which every coordinate of any vector looks like a draw
 * from one Gaussian. It is a Hadamard transform in its perfect-shuffle form, which needs no power of two.
 * `bytes` is a multiple of 32, and `spare` has as many.
 */
export function rotate(vector: usize, spare: usize, bytes: usize): void {
  const rounds: u32 = 32 - clz<u32>((bytes as u32) / 4 - 1) + EXTRA_ROUNDS;
  for (let round: u32 = 0; round < rounds; round += 2) {
    mix(vector, spare, bytes / 2, round);
    mix(spare, vector, bytes / 2, round + 1);
  }
}
