// A block holds the sign of every dimension of 8,192 rows, by column, so that a query reads only the columns it wants.
// Rows come in words of 128, one SIMD register of a column. Row 16j + i of a word is bit j of its byte i.
//
//     LENGTHS    a float a row, copied from its code
//     BIASES     likewise
//     ESTIMATES  a float a row, for the latest query
//     PEAKS      the highest estimate in each run of 32 rows
//     COLUMNS    a bit a row, for each dimension in turn
import { BIAS_FACTOR, FACTOR_BYTES, LANE_FLIP, LENGTH_FACTOR } from './nibbles';

export const WORD_ROWS: usize = 128;
export const RUN_ROWS: usize = 32;
const BLOCK_ROWS: usize = 8192;
/** With a cache line of padding, without which the columns of a panel would evict each other. */
export const COLUMN_BYTES: usize = BLOCK_ROWS / 8 + 64;

export const LENGTHS: usize = 0;
export const BIASES: usize = LENGTHS + BLOCK_ROWS * 4;
export const ESTIMATES: usize = BIASES + BLOCK_ROWS * 4;
export const PEAKS: usize = ESTIMATES + BLOCK_ROWS * 4;
export const COLUMNS: usize = PEAKS + (BLOCK_ROWS / RUN_ROWS) * 4;

export function blockBytes(dimensions: usize): usize {
  return COLUMNS + dimensions * COLUMN_BYTES;
}

export function peaksOffset(): usize {
  return PEAKS;
}

/** Fills one word of a block from 128 codes. A sign is the top bit of a nibble. `spare` has room for 32 bytes. */
export function sliceSigns(codes: usize, codeBytes: usize, block: usize, word: usize, spare: usize): void {
  const nibbleBytes = codeBytes - FACTOR_BYTES;
  for (let row: usize = 0; row < WORD_ROWS; row++) {
    const factors = codes + row * codeBytes + nibbleBytes;
    const place = block + (word * WORD_ROWS + row) * 4;
    store<f32>(place + LENGTHS, load<f32>(factors + LENGTH_FACTOR));
    store<f32>(place + BIASES, load<f32>(factors + BIAS_FACTOR));
  }
  const topBits = i8x16.splat(-0x80);
  for (let group: usize = 0; group < nibbleBytes; group += 16) {
    const columns = block + COLUMNS + group * 2 * COLUMN_BYTES + word * 16;
    for (let byte: usize = 0; byte < 16; byte++) {
      let even = i8x16.splat(0);
      let odd = even;
      for (let row = byte; row < WORD_ROWS; row += 16) {
        const lanes = v128.xor(v128.load(codes + row * codeBytes + group), i16x8.splat(LANE_FLIP));
        even = v128.or(i16x8.shr_u(even, 1), v128.and(i16x8.shl(lanes, 4), topBits));
        odd = v128.or(i16x8.shr_u(odd, 1), v128.and(lanes, topBits));
      }
      v128.store(spare, even);
      v128.store(spare, odd, 16);
      for (let lane: usize = 0; lane < 8; lane++) {
        const target = columns + lane * COLUMN_BYTES + byte;
        store<u8>(target, load<u8>(spare + lane * 2));
        store<u8>(target, load<u8>(spare + lane * 2, 16), 8 * COLUMN_BYTES);
        store<u8>(target, load<u8>(spare + lane * 2, 1), 16 * COLUMN_BYTES);
        store<u8>(target, load<u8>(spare + lane * 2, 17), 24 * COLUMN_BYTES);
      }
    }
  }
}
