export { ByteReader } from './binary/byte-reader.ts';
export { ByteWriter } from './binary/byte-writer.ts';
export { markDates, reviveDates, type WithDates } from './binary/document-json.ts';
export type { Format } from './binary/frame.ts';
export { BlockLost, type BlockTable, type Need, PagedBytes, writeBlocks } from './binary/paged-bytes.ts';
export { checkBatch, checkDocument, checkId, checkSource } from './checks/document.ts';
export { checkLimit, LIMITS } from './checks/limits.ts';
export {
  checkChoice,
  checkKeys,
  checkNumber,
  checkPage,
  checkQuery,
  invalidOption,
  isRecord,
} from './checks/options.ts';
export { checkText, checkTexts } from './checks/texts.ts';
export { checkVector } from './checks/vector.ts';
export type * from './contracts/document.ts';
export * from './contracts/engine.ts';
export type * from './contracts/legs.ts';
export type * from './contracts/models.ts';
export * from './contracts/ranking.ts';
export type * from './contracts/retrieval.ts';
export type * from './contracts/selection.ts';
export * from './contracts/sources.ts';
export type * from './contracts/store.ts';
export { type ErrorCode, HybridError, messageOf, quote } from './errors.ts';
export { cutAt, EXCERPT_PASSAGES, excerptText } from './excerpt.ts';
export { type Field, fieldTexts, resolveFields } from './fields.ts';
export * from './filters/condition.ts';
export type * from './filters/filter.ts';
export { parseFilter, parseNarrowingFilter } from './filters/parse-filter.ts';
export * from './filters/values.ts';
export { knownPrefixes, type Prefixes } from './prefixes.ts';
export { abortable } from './structures/abortable.ts';
export { Bitset } from './structures/bitset.ts';
export { IdTable } from './structures/id-table.ts';
export { byScore, compareIds } from './structures/order.ts';
export { Pacer } from './structures/pacer.ts';
export { type RankedDocs, type TieBreak, TopK } from './structures/top-k.ts';
export { Turns } from './structures/turns.ts';
export { allWithin, areStarts, grown, type TypedArray } from './structures/typed-arrays.ts';
