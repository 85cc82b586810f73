// Counts, for 128 rows at once, the columns in which a row's sign agrees with the query's. A tally is bit-sliced:
// register n holds bit n of all 128 counts, so one logic operation does the work of 128 (Harley and Seal's method).
import { COLUMN_BYTES, COLUMNS } from './sign-block';

/** A word's tally has room for 16 bits. */
export const TALLY_BYTES: usize = 256;

function sumOf(a: v128, b: v128, c: v128): v128 {
  return v128.xor(v128.xor(b, c), a);
}

function carryOf(a: v128, b: v128, c: v128): v128 {
  return v128.or(v128.and(b, c), v128.and(v128.xor(b, c), a));
}

/** Adds 16 columns, `panel`, to each word's tally from one bit up. The even ones count a 1, and the odd ones a 0. */
function addPanel(columns: usize, panel: usize, words: usize, lowestBit: usize, bits: usize): void {
  for (let tally = lowestBit; tally < lowestBit + words * TALLY_BYTES; tally += TALLY_BYTES, columns += 16) {
    let ones = v128.load(tally);
    let twos = v128.load(tally, 16);
    let fours = v128.load(tally, 32);
    let heldEights = i8x16.splat(0);
    let eights = heldEights;
    for (let half = panel; half < panel + 64; half += 32) {
      const a = v128.load(columns + load<usize>(half));
      const b = v128.not(v128.load(columns + load<usize>(half, 4)));
      const twosA = carryOf(ones, a, b);
      ones = sumOf(ones, a, b);
      const c = v128.load(columns + load<usize>(half, 8));
      const d = v128.not(v128.load(columns + load<usize>(half, 12)));
      const twosB = carryOf(ones, c, d);
      ones = sumOf(ones, c, d);
      const foursA = carryOf(twos, twosA, twosB);
      twos = sumOf(twos, twosA, twosB);

      const e = v128.load(columns + load<usize>(half, 16));
      const f = v128.not(v128.load(columns + load<usize>(half, 20)));
      const twosC = carryOf(ones, e, f);
      ones = sumOf(ones, e, f);
      const g = v128.load(columns + load<usize>(half, 24));
      const h = v128.not(v128.load(columns + load<usize>(half, 28)));
      const twosD = carryOf(ones, g, h);
      ones = sumOf(ones, g, h);
      const foursB = carryOf(twos, twosC, twosD);
      twos = sumOf(twos, twosC, twosD);

      heldEights = eights;
      eights = carryOf(fours, foursA, foursB);
      fours = sumOf(fours, foursA, foursB);
    }
    v128.store(tally, ones);
    v128.store(tally, twos, 16);
    v128.store(tally, fours, 32);
    const before = v128.load(tally, 48);
    v128.store(tally, sumOf(before, heldEights, eights), 48);
    let carry = carryOf(before, heldEights, eights);
    for (let bit = tally + 64; bit < tally + bits * 16; bit += 16) {
      const old = v128.load(bit);
      v128.store(bit, v128.xor(old, carry));
      carry = v128.and(old, carry);
    }
  }
}

/**
 * Tallies the first `words` of a block. `picks` lists dimensions in panels of 16, each pair a positive one of the
 * query's and a negative one. The first `heavyPanels` count twice, and `lightPanels` follow. `spare` takes 64 bytes.
 */
export function tallySigns(
  block: usize,
  words: usize,
  picks: usize,
  heavyPanels: u32,
  lightPanels: u32,
  tallies: usize,
  spare: usize,
): void {
  memory.fill(tallies, 0, words * TALLY_BYTES);
  let most: u32 = 0;
  for (let panel: u32 = 0; panel < heavyPanels + lightPanels; panel++) {
    for (let at: usize = 0; at < 64; at += 16, picks += 16) {
      v128.store(spare + at, i32x4.mul(v128.load(picks), i32x4.splat(COLUMN_BYTES as i32)));
    }
    const lowestBit: u32 = panel < heavyPanels ? 1 : 0;
    most += 16 << lowestBit;
    addPanel(block + COLUMNS, spare, words, tallies + lowestBit * 16, 32 - clz(most) - lowestBit);
  }
}
