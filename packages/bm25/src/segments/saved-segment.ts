import { areStarts, type ByteReader, type ByteWriter } from '@hybrid/core';
import { BLOCK_BITS, type Segment } from './segment.ts';

export function saveSegment(writer: ByteWriter, segment: Segment): void {
  const { first, end, shift, averageLength, terms, starts, postings, listCosts, blockCosts } = segment;
  writer.json([first, end, shift, averageLength]);
  for (const array of [terms, starts, postings, listCosts, blockCosts]) writer.array(array);
}

export function loadSegment(reader: ByteReader): Segment {
  const [first, end, shift, averageLength] = reader.json<[number, number, number, number]>(
    (header) => header.length === 4 && header.every(Number.isFinite),
  );
  const terms = reader.array(Int32Array);
  const [starts, needStarts] = reader.pagedArray(Int32Array);
  const [postings, needPostings] = reader.pagedArray(Int32Array);
  const [listCosts, needCosts] = reader.pagedArray(Float32Array);
  const blockCosts = reader.array(Float32Array);
  const needList: Segment['needList'] =
    needStarts &&
    ((list) => {
      needStarts(list, list + 2);
      needCosts!(list, list + 1);
      needPostings!(starts[list]!, starts[list + 1]!);
    });
  return { first, end, shift, averageLength, terms, starts, postings, needList, listCosts, blockCosts };
}

/** Whether a segment is well formed, over so many words and shapes. It may still not be that of its documents. */
export function isSound(segment: Segment, words: number, shapes: number): boolean {
  const { first, end, shift, averageLength, terms, starts, postings, listCosts, blockCosts } = segment;
  const lists = starts.length - 1;
  return (
    [end, shift].every(Number.isInteger) &&
    first < end &&
    shift > 0 &&
    (end - first) * 2 ** shift <= 2 ** 31 &&
    averageLength > 0 &&
    (terms.length === 0 ? lists <= words : lists === terms.length) &&
    terms.every((term, i) => term > (terms[i - 1] ?? -1) && term < words) &&
    listCosts.length === lists &&
    blockCosts.length > postings.length >> BLOCK_BITS &&
    [listCosts, blockCosts].every((costs) => costs.every((cost) => cost >= 0)) &&
    areStarts(starts, postings.length) &&
    listsAscend(segment, shapes)
  );
}

function listsAscend({ first, end, shift, starts, postings }: Segment, shapes: number): boolean {
  for (let list = 1, at = 0; list < starts.length; list++) {
    for (let previous = -1; at < starts[list]!; at++) {
      const doc = postings[at]! >> shift;
      if (doc <= previous || doc >= end - first || postings[at]! - (doc << shift) >= shapes) return false;
      previous = doc;
    }
  }
  return true;
}
