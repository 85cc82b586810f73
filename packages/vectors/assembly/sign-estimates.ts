import { BIASES, ESTIMATES, LENGTHS, PEAKS, RUN_ROWS, WORD_ROWS } from './sign-block';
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

/** Eight counts, in which each step past the knee is worth two. */
function countsAt(at: usize, knees: v128): v128 {
  const counts = v128.load8x8_u(at);
  return i16x8.add(counts, i16x8.sub_sat_u(counts, knees));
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
  knee: i32,
  scale: f32,
  offset: f32,
  biasWeight: f32,
): void {
  const knees = i16x8.splat(knee as i16);
  const scales = f32x4.splat(scale);
  const offsets = f32x4.splat(offset);
  const weights = f32x4.splat(biasWeight);
  for (let word: usize = 0, place = block, peak = block + PEAKS; word < words; word++, tallies += TALLY_BYTES) {
    // Transposing each 8 x 8 square of bits turns the eight registers into a byte a row.
    swapBits(tallies, 4, 0x0f);
    swapBits(tallies, 2, 0x33);
    swapBits(tallies, 1, 0x55);
    for (let run = tallies; run < tallies + WORD_ROWS; run += RUN_ROWS, peak += 4) {
      let peaks = f32x4.splat(-Infinity);
      for (let at = run; at < run + RUN_ROWS; at += 16, place += 64) {
        const front = countsAt(at, knees);
        const back = countsAt(at + 8, knees);
        const a = estimate(place, i32x4.extend_low_i16x8_u(front), scales, offsets, weights);
        const b = estimate(place + 16, i32x4.extend_high_i16x8_u(front), scales, offsets, weights);
        const c = estimate(place + 32, i32x4.extend_low_i16x8_u(back), scales, offsets, weights);
        const d = estimate(place + 48, i32x4.extend_high_i16x8_u(back), scales, offsets, weights);
        peaks = f32x4.pmax(peaks, f32x4.pmax(f32x4.pmax(a, b), f32x4.pmax(c, d)));
      }
      peaks = f32x4.pmax(peaks, v128.shuffle<f32>(peaks, peaks, 2, 3, 0, 1));
      v128.store32_lane(peak, f32x4.pmax(peaks, v128.shuffle<f32>(peaks, peaks, 1, 0, 3, 2)), 0);
    }
  }
}

/** All ones in each 16-bit lane whose float, of the eight at `at`, is above `lows` and at most `highs`. */
function within(at: usize, lows: v128, highs: v128): v128 {
  const front = v128.load(at);
  const back = v128.load(at, 16);
  return i16x8.narrow_i32x4_s(
    v128.and(f32x4.gt(front, lows), f32x4.le(front, highs)),
    v128.and(f32x4.gt(back, lows), f32x4.le(back, highs)),
  );
}

/** A bit for each of the 32 floats at `at`, set if it is above `lows` and at most `highs`. */
function bitsWithin(at: usize, lows: v128, highs: v128): u32 {
  const front = i8x16.narrow_i16x8_s(within(at, lows, highs), within(at + 32, lows, highs));
  const back = i8x16.narrow_i16x8_s(within(at + 64, lows, highs), within(at + 96, lows, highs));
  return i8x16.bitmask(front) | (i8x16.bitmask(back) << 16);
}

/** Lists those of a block's first `rows` whose estimates are above `low` and at most `high`. Returns how many. */
export function collectRows(block: usize, rows: usize, low: f32, high: f32, firstRow: usize, list: usize): usize {
  const lows = f32x4.splat(low);
  const highs = f32x4.splat(high);
  let next = list;
  for (let start: usize = 0; start < rows; start += 32 * RUN_ROWS) {
    let runs = bitsWithin(block + PEAKS + (start / RUN_ROWS) * 4, lows, f32x4.splat(Infinity));
    for (; runs !== 0; runs &= runs - 1) {
      const first = start + (ctz(runs) as usize) * RUN_ROWS;
      for (let found = bitsWithin(block + ESTIMATES + first * 4, lows, highs); found !== 0; found &= found - 1) {
        const row = first + (ctz(found) as usize);
        store<usize>(next, firstRow + row);
        if (row < rows) next += 4;
      }
    }
  }
  return (next - list) / 4;
}
