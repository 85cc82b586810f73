// A vector is `bytes` of float32, padded with zeros to a multiple of 16 bytes.
import { sumLanes } from './lanes';

/** Outside this range a float32 sum may have overflowed, or lost its terms to underflow. */
const SMALLEST_SUM: f32 = 1e-30;
const LARGEST_SUM: f32 = f32.MAX_VALUE;

function widen(address: usize): v128 {
  return f64x2.promote_low_f32x4(v128.load64_zero(address));
}

/** Scales a vector to length 1 and returns the length it had. It works in float64, where no square overflows. */
export function normalize(vector: usize, bytes: usize): f64 {
  let even = f64x2.splat(0);
  let odd = even;
  for (let at = vector; at < vector + bytes; at += 16) {
    const low = widen(at);
    const high = widen(at + 8);
    even = f64x2.add(even, f64x2.mul(low, low));
    odd = f64x2.add(odd, f64x2.mul(high, high));
  }
  const squares = f64x2.add(even, odd);
  const length = sqrt(f64x2.extract_lane(squares, 0) + f64x2.extract_lane(squares, 1));
  if (length === 0) return 0;
  const scale = f64x2.splat(1 / length);
  for (let at = vector; at < vector + bytes; at += 8) {
    v128.store64_lane(at, f32x4.demote_f64x2_zero(f64x2.mul(widen(at), scale)), 0);
  }
  return length;
}

export function subtract(vector: usize, other: usize, bytes: usize): void {
  for (let at: usize = 0; at < bytes; at += 16) {
    v128.store(vector + at, f32x4.sub(v128.load(vector + at), v128.load(other + at)));
  }
}

function product(a: usize, b: usize): v128 {
  return f32x4.mul(v128.load(a), v128.load(b));
}

function squaredGap(a: usize, b: usize): v128 {
  const gap = f32x4.sub(v128.load(a), v128.load(b));
  return f32x4.mul(gap, gap);
}

/** Like `squaredDistance`, it adds four terms in a tree, so that only one addition waits for the previous round. */
export function dot(a: usize, b: usize, bytes: usize): f32 {
  const end = a + bytes;
  let sum = f32x4.splat(0);
  for (; a + 64 <= end; a += 64, b += 64) {
    const front = f32x4.add(product(a, b), product(a + 16, b + 16));
    sum = f32x4.add(sum, f32x4.add(front, f32x4.add(product(a + 32, b + 32), product(a + 48, b + 48))));
  }
  for (; a < end; a += 16, b += 16) sum = f32x4.add(sum, product(a, b));
  return sumLanes(sum);
}

function squaredDistance(a: usize, b: usize, bytes: usize): f32 {
  const end = a + bytes;
  let sum = f32x4.splat(0);
  for (; a + 64 <= end; a += 64, b += 64) {
    const front = f32x4.add(squaredGap(a, b), squaredGap(a + 16, b + 16));
    sum = f32x4.add(sum, f32x4.add(front, f32x4.add(squaredGap(a + 32, b + 32), squaredGap(a + 48, b + 48))));
  }
  for (; a < end; a += 16, b += 16) sum = f32x4.add(sum, squaredGap(a, b));
  return sumLanes(sum);
}

function sumInFloat64(a: usize, b: usize, bytes: usize, euclidean: bool): f64 {
  let sum: f64 = 0;
  for (let at: usize = 0; at < bytes; at += 4) {
    const x: f64 = load<f32>(a + at);
    const y: f64 = load<f32>(b + at);
    sum += euclidean ? (x - y) * (x - y) : x * y;
  }
  return sum;
}

/** Writes a float64 for each of `count` listed rows: its dot product with the query, or its distance, negated. */
export function scoreFloats(
  query: usize,
  rows: usize,
  bytes: usize,
  list: usize,
  count: usize,
  scores: usize,
  euclidean: bool,
): void {
  for (let i: usize = 0; i < count; i++) {
    const row = rows + load<usize>(list + i * 4) * bytes;
    const quick = euclidean ? squaredDistance(query, row, bytes) : dot(query, row, bytes);
    const inRange = abs(quick) >= SMALLEST_SUM && abs(quick) <= LARGEST_SUM;
    const sum = inRange ? (quick as f64) : sumInFloat64(query, row, bytes, euclidean);
    store<f64>(scores + i * 8, euclidean ? 0 - sqrt(sum) : sum);
  }
}
