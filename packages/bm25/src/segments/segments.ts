import { allWithin, type ByteReader, type ByteWriter, grown, type IdTable } from '@hybrid/core';
import { FIELD, page, roleOf, wordOf } from '../documents/token-store.ts';
import { invert, type Material, shiftFor } from './invert.ts';
import { isSound, loadSegment, saveSegment } from './saved-segment.ts';
import { listOf, type PostingList, renumbered, type Segment } from './segment.ts';

/** Building a segment takes some eight times its tokens' bytes in passing, so this bounds that memory. */
const LARGEST_BYTES = 2 ** 25;

/** The newest segments are merged with the one before once they are this share of its size. */
const MERGE_SHARE = 1 / 3;

function finish<T>(steps: Generator<void, T>): T {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/**
 * The inverted side of the index. New documents wait as tokens until a search needs them, and are then sealed into a
 * segment of their own. Merging inverts a longer stretch again, so each document is inverted a few times in its life.
 */
export class Segments {
  /** By term: how many live, sealed documents hold it. */
  frequencies: Int32Array = new Int32Array();
  /** In the order of their documents. */
  #segments: Segment[] = [];
  /** The documents before this one are in segments. */
  #sealed = 0;
  #merge: Generator<void, Segment> | undefined;
  readonly #material: Material;
  readonly #ids: IdTable;

  constructor(material: Material, ids: IdTable) {
    this.#material = material;
    this.#ids = ids;
  }

  /** How many bytes of tokens wait to be sealed. */
  get backlog(): number {
    const { tokens } = this.#material.documents;
    return tokens.size(this.#sealed, tokens.count);
  }

  get all(): readonly Segment[] {
    return this.#segments;
  }

  listsOf(term: number): PostingList[] {
    const lists: PostingList[] = [];
    for (const segment of this.#segments) {
      const list = listOf(segment, term);
      if (list) lists.push(list);
    }
    return lists;
  }

  seal(): void {
    const { tokens, vocabulary } = this.#material.documents;
    while (this.#sealed < tokens.count) {
      const segment = this.#build(this.#sealed, tokens.count);
      const { terms, starts } = segment;
      this.frequencies = grown(this.frequencies, vocabulary.table.count);
      for (let i = 0; i < starts.length - 1; i++)
        this.frequencies[terms.length > 0 ? terms[i]! : i]! += starts[i + 1]! - starts[i]!;
      this.#segments.push(segment);
      this.#sealed = segment.end;
    }
  }

  remove(doc: number): void {
    if (doc >= this.#sealed) return;
    const { tokens, vocabulary } = this.#material.documents;
    const terms = new Set<number>();
    for (let i = 0, count = tokens.read(doc, true); i < count; i++) {
      if (roleOf(page.tokens[i]!) !== FIELD) terms.add(vocabulary.terms[wordOf(page.tokens[i]!)]!);
    }
    for (const term of terms) this.frequencies[term]!--;
  }

  /** Does one short step of merging, and says whether there may be more. */
  maintain(): boolean {
    this.#merge ??= this.#nextMerge();
    const step = this.#merge?.next();
    if (step?.done) {
      this.#merge = undefined;
      this.#replace(step.value);
    }
    return step !== undefined;
  }

  /** Leaves the fewest segments that can hold the documents. */
  mergeAll(): void {
    this.#merge = undefined;
    for (let i = 0; i < this.#segments.length - 1; i++) {
      const { first } = this.#segments[i]!;
      const last = this.#segments.findLast(({ end }) => this.#fits(first, end));
      if (last && last.first > first) this.#replace(this.#build(first, last.end));
    }
  }

  renumber(numbers: Int32Array): void {
    this.#merge = undefined;
    this.#segments = this.#segments.flatMap((segment) => renumbered(segment, numbers) ?? []);
    this.#sealed = this.#segments.at(-1)?.end ?? 0;
  }

  save(writer: ByteWriter): void {
    writer.array(this.frequencies.subarray(0, this.#material.documents.vocabulary.table.count));
    writer.json(this.#segments.length);
    for (const segment of this.#segments) saveSegment(writer, segment);
  }

  load(reader: ByteReader): void {
    this.frequencies = reader.array(Int32Array);
    const { documents, shapes } = this.#material;
    const words = documents.vocabulary.table.count;
    reader.check(() => allWithin(this.frequencies, 0, this.#ids.size + 1));
    for (let left = reader.json<number>(Number.isInteger); left > 0; left--) {
      const segment = loadSegment(reader);
      reader.check(() => segment.first === this.#sealed && isSound(segment, words, shapes.count));
      this.#segments.push(segment);
      this.#sealed = segment.end;
    }
    reader.check(() => this.#sealed === documents.tokens.count);
  }

  #fits(first: number, end: number): boolean {
    const { documents, shapes } = this.#material;
    return documents.tokens.size(first, end) <= LARGEST_BYTES && shapes.count <= 2 ** shiftFor(end - first);
  }

  /** One segment from `first` on, with as many of the documents as fit. */
  #build(first: number, end: number): Segment {
    let count = end - first;
    while (count > 1 && !this.#fits(first, first + count)) count = Math.floor(count * 0.9);
    return finish(invert(this.#material, this.#ids.live, first, first + count));
  }

  #nextMerge(): Generator<void, Segment> | undefined {
    const [segments, { tokens }] = [this.#segments, this.#material.documents];
    for (let last = segments.length - 1; last > 0; last--) {
      const { end } = segments[last]!;
      let from = last;
      for (; from > 0; from--) {
        const before = segments[from - 1]!;
        const small = tokens.size(before.end, end) < MERGE_SHARE * tokens.size(before.first, before.end);
        if (small || !this.#fits(before.first, end)) break;
      }
      if (from < last) return invert(this.#material, this.#ids.live, segments[from]!.first, end);
    }
    return undefined;
  }

  /** New shapes may have cut a merge short of a segment's end, and it is then thrown away. */
  #replace(merged: Segment): void {
    const from = this.#segments.findIndex(({ first }) => first === merged.first);
    const last = this.#segments.findIndex(({ end }) => end === merged.end);
    if (last >= 0) this.#segments.splice(from, last - from + 1, merged);
  }
}
