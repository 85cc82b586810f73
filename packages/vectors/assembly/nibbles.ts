// A code has four bits a dimension, then four floats: the row's length, its bias, the code's error, and a zero.
// Each 16 bytes hold 32 dimensions. Read as eight 16-bit lanes, nibble n of lane l is dimension 8n + l.
// The top bit of each lane is flipped, so that the lane reads as a signed number.
import { sumLanes, zipHigh, zipLow } from './lanes';

export const FACTOR_BYTES: usize = 16;
export const LENGTH_FACTOR: usize = 0;
export const BIAS_FACTOR: usize = 4;
export const LANE_FLIP: i16 = -0x8000;

/** This many codes of 384 dimensions fill less than half of a 32 KiB cache. */
const TOUCHED_CODES: usize = 64;

/** Levels 0 to 15 stand for -7.5 to 7.5 steps. */
function levelOf(steps: v128): v128 {
  return f32x4.pmin(f32x4.splat(15), f32x4.pmax(f32x4.splat(0), f32x4.floor(f32x4.add(steps, f32x4.splat(8)))));
}

function squaredError(values: v128, levels: v128, worth: v128): v128 {
  const error = f32x4.sub(values, f32x4.mul(f32x4.sub(levels, f32x4.splat(7.5)), worth));
  return f32x4.mul(error, error);
}

/** Writes a vector's nibbles, cut at multiples of `step`. Returns the length of what is lost when a step is read as `worth`. */
export function quantize(vector: usize, bytes: usize, code: usize, step: f32, worth: f32): f32 {
  const perStep = f32x4.splat(1 / step);
  let squares = f32x4.splat(0);
  for (const end = vector + bytes; vector < end; code += 16) {
    let lanes = i16x8.splat(LANE_FLIP);
    for (let shift = 0; shift < 16; shift += 4, vector += 32) {
      const front = levelOf(f32x4.mul(v128.load(vector), perStep));
      const back = levelOf(f32x4.mul(v128.load(vector, 16), perStep));
      const frontError = squaredError(v128.load(vector), front, f32x4.splat(worth));
      squares = f32x4.add(
        squares,
        f32x4.add(frontError, squaredError(v128.load(vector, 16), back, f32x4.splat(worth))),
      );
      const levels = i16x8.narrow_i32x4_s(i32x4.trunc_sat_f32x4_s(front), i32x4.trunc_sat_f32x4_s(back));
      lanes = v128.xor(lanes, i16x8.shl(levels, shift));
    }
    v128.store(code, lanes);
  }
  return sqrt(sumLanes(squares));
}

/**
 * The dot product of 32 dimensions, with no masking. A lane shifted down to nibble n is that nibble plus 16 times the
 * next shift, and the query's weights are made so that those surplus terms cancel. Sums may wrap on the way.
 */
function product(lanes: v128, first: v128, second: v128, third: v128, fourth: v128): v128 {
  const low = i32x4.add(i32x4.dot_i16x8_s(lanes, first), i32x4.dot_i16x8_s(i16x8.shr_s(lanes, 4), second));
  const high = i32x4.dot_i16x8_s(i16x8.shr_s(lanes, 8), third);
  return i32x4.add(low, i32x4.add(high, i32x4.dot_i16x8_s(i16x8.shr_s(lanes, 12), fourth)));
}

/** The dot products of four codes, one a lane. Taking four at once shares the query's loads and overlaps cache misses. */
function products(query: usize, a: usize, b: usize, c: usize, d: usize, nibbleBytes: usize): v128 {
  let sumA = i32x4.splat(0);
  let sumB = sumA;
  let sumC = sumA;
  let sumD = sumA;
  for (let at: usize = 0; at < nibbleBytes; at += 16, query += 64) {
    const first = v128.load(query);
    const second = v128.load(query, 16);
    const third = v128.load(query, 32);
    const fourth = v128.load(query, 48);
    sumA = i32x4.add(sumA, product(v128.load(a + at), first, second, third, fourth));
    sumB = i32x4.add(sumB, product(v128.load(b + at), first, second, third, fourth));
    sumC = i32x4.add(sumC, product(v128.load(c + at), first, second, third, fourth));
    sumD = i32x4.add(sumD, product(v128.load(d + at), first, second, third, fourth));
  }
  const ac = i32x4.add(zipLow(sumA, sumC), zipHigh(sumA, sumC));
  const bd = i32x4.add(zipLow(sumB, sumD), zipHigh(sumB, sumD));
  return i32x4.add(zipLow(ac, bd), zipHigh(ac, bd));
}

/**
 * Reads a word from each cache line of the listed codes. WebAssembly cannot prefetch, but a loop this short has many
 * misses under way at once. The result means nothing, and is stored only so that the reads are not optimised away.
 */
function touch(codes: usize, codeBytes: usize, list: usize, count: usize): u32 {
  let sum: u32 = 0;
  for (const end = list + count * 4; list < end; list += 4) {
    const code = codes + load<usize>(list) * codeBytes;
    for (let at: usize = 0; at < codeBytes; at += 64) sum += load<u32>(code + at);
  }
  return sum;
}

/**
 * Works out a ceiling for each of `count` listed codes, which is infinite for a length of NaN:
 *
 *     length * (scale * (dot product - centre) + errorWeight * error + slack) + biasWeight * bias
 *
 * Those that reach `floor` are written to `passed` as their place in the list and their ceiling. Returns how many.
 */
export function siftCodes(
  query: usize,
  codes: usize,
  codeBytes: usize,
  list: usize,
  count: usize,
  scattered: bool,
  passed: usize,
  centre: i32,
  scale: f32,
  errorWeight: f32,
  slack: f32,
  biasWeight: f32,
  floor: f32,
): usize {
  const nibbleBytes = codeBytes - FACTOR_BYTES;
  // The list is padded to a whole four with the first code, whose results are then left out.
  v128.store(list + count * 4, i32x4.splat(0));
  let next = passed;
  for (let place: usize = 0; place < count; place += 4, list += 16) {
    if (scattered && place % TOUCHED_CODES === 0)
      store<u32>(next, touch(codes, codeBytes, list, min(TOUCHED_CODES, count - place)));
    const a = codes + load<usize>(list) * codeBytes;
    const b = codes + load<usize>(list, 4) * codeBytes;
    const c = codes + load<usize>(list, 8) * codeBytes;
    const d = codes + load<usize>(list, 12) * codeBytes;
    const dots = f32x4.convert_i32x4_s(i32x4.sub(products(query, a, b, c, d, nibbleBytes), i32x4.splat(centre)));

    const factorsA = v128.load(a + nibbleBytes);
    const factorsB = v128.load(b + nibbleBytes);
    const factorsC = v128.load(c + nibbleBytes);
    const factorsD = v128.load(d + nibbleBytes);
    const lengths = zipLow(zipLow(factorsA, factorsC), zipLow(factorsB, factorsD));
    const biases = zipHigh(zipLow(factorsA, factorsC), zipLow(factorsB, factorsD));
    const errors = zipLow(zipHigh(factorsA, factorsC), zipHigh(factorsB, factorsD));

    const margins = f32x4.add(f32x4.mul(errors, f32x4.splat(errorWeight)), f32x4.splat(slack));
    const scaled = f32x4.mul(lengths, f32x4.add(f32x4.mul(dots, f32x4.splat(scale)), margins));
    const ceilings = f32x4.pmin(f32x4.splat(Infinity), f32x4.add(scaled, f32x4.mul(biases, f32x4.splat(biasWeight))));
    let reached = i32x4.bitmask(f32x4.ge(ceilings, f32x4.splat(floor)));
    if (reached === 0) continue;
    // The four list entries are spent, so their room holds the ceilings while lanes are picked out.
    v128.store(list, ceilings);
    for (; reached !== 0; reached &= reached - 1) {
      const lane = ctz(reached) as usize;
      if (place + lane >= count) break;
      store<usize>(next, place + lane);
      store<f32>(next, load<f32>(list + lane * 4), 4);
      next += 8;
    }
  }
  return (next - passed) / 8;
}
