import { BIASES, ESTIMATES, LENGTHS, PEAKS, WORD_ROWS } from './sign-block';
import { TALLY_BYTES } from './sign-tally';

/** Swaps the high bits in each field of one register with the low bits of the register `distance` places on. */
function swapBits(tally: usize, distance: i32, lowBits: i8): void {
  for (let bit = 0; bit < 8; bit++) {
    if ((bit & distance) !== 0) continue;
    const low = tally + bit * 16;
    const high = low + distance * 16;
    const changed = v128.and(v128.xor(i16x8.shr_u(v128.load(low), distance), v128.load(high)), i8x16.splat(lowBits));
    v128.store(high, v128.xor(v128.load(high), changed));
    v128.store(low, v128.xor(v128.load(low), i16x8.shl(changed, distance)));
  }
}

function estimate(place: usize, counts: v128, scale: v128, offset: v128, biasWeight: v128): v128 {
  const perLength = f32x4.add(f32x4.mul(f32x4.convert_i32x4_s(counts), scale), offset);
  const sum = f32x4.add(
    f32x4.mul(v128.load(place, LENGTHS), perLength),
    f32x4.mul(v128.load(place, BIASES), biasWeight),
  );
  const estimates = f32x4.pmin(f32x4.splat(Infinity), sum);
  v128.store(place, estimates, ESTIMATES);
  return estimates;
}

/**
 * Fills a block's estimates and peaks from its tallies. A row's count is the eight bits of its tally that start at
 * `tallies`. Its estimate is `length * (scale * count + offset) + biasWeight * bias`, and infinite for a length of NaN.
 */
export function estimateRows(
  block: usize,
  words: usize,
  tallies: usize,
  scale: f32,
  offset: f32,
  biasWeight: f32,
): void {
  const scales = f32x4.splat(scale);
  const offsets = f32x4.splat(offset);
  const weights = f32x4.splat(biasWeight);
  for (let word: usize = 0, place = block; word < words; word++, tallies += TALLY_BYTES) {
    // Transposing each 8 x 8 square of bits turns the eight registers into a byte a row.
    swapBits(tallies, 4, 0x0f);
    swapBits(tallies, 2, 0x33);
    swapBits(tallies, 1, 0x55);
    let peaks = f32x4.splat(-Infinity);
    for (let row: usize = 0; row < WORD_ROWS; row += 8, place += 32) {
      const counts = v128.load8x8_u(tallies + row);
      const front = estimate(place, i32x4.extend_low_i16x8_u(counts), scales, offsets, weights);
      const back = estimate(place + 16, i32x4.extend_high_i16x8_u(counts), scales, offsets, weights);
      peaks = f32x4.pmax(peaks, f32x4.pmax(front, back));
    }
    v128.store(block + word * 16, peaks, PEAKS);
  }
}

/** Lists the rows of a block whose estimates are above `low` and at most `high`. Returns how many. */
export function collectRows(block: usize, words: usize, low: f32, high: f32, list: usize): usize {
  const lows = f32x4.splat(low);
  const highs = f32x4.splat(high);
  let next = list;
  for (let word: usize = 0; word < words; word++) {
    if (!v128.any_true(f32x4.gt(v128.load(block + word * 16, PEAKS), lows))) continue;
    for (let first = word * WORD_ROWS; first < (word + 1) * WORD_ROWS; first += 64) {
      let found: u64 = 0;
      for (let row: usize = 0; row < 64; row += 4) {
        const estimates = v128.load(block + (first + row) * 4, ESTIMATES);
        found |= (i32x4.bitmask(v128.and(f32x4.gt(estimates, lows), f32x4.le(estimates, highs))) as u64) << row;
      }
      for (; found !== 0; found &= found - 1, next += 4) store<usize>(next, first + (ctz(found) as usize));
    }
  }
  return (next - list) / 4;
}
