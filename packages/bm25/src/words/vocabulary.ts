import { allWithin, type ByteReader, type ByteWriter, grown } from '@hybrid/core';
import type { Analyzer, TokenBuffer } from '@hybrid/text';
import { RecentWords } from './recent-words.ts';
import { WordTable } from './word-table.ts';

/** What an entry has been met as, besides a stem. */
const [STEM_ONLY, CONTENT, STOP] = [0, 1, 2];

/** No token starts with white space, so these start entries that no word can be confused with. */
const STOP_MARK = ' ';
const CODE_MARK = '\t';

/** A smaller vocabulary fits the processor's cache as it is. */
const FEWEST_FOR_RECENT = 8192;
/** These take 1 MB. Four times as many were no faster. */
const MOST_RECENT = 2 ** 16;

/**
 * The words of the documents, and the term that each is searched as. Terms are entries of the same table, so one
 * number can stand for both. Each distinct word is stemmed once.
 */
export class Vocabulary {
  readonly table: WordTable = new WordTable();
  readonly analyzer: Analyzer;
  /** By word. */
  terms: Int32Array = new Int32Array(16);
  #kinds: Uint8Array = new Uint8Array(16);
  #recent: RecentWords | undefined;
  /** Past this many words, a larger `#recent` is made. */
  #outgrown = FEWEST_FOR_RECENT;

  constructor(analyzer: Analyzer) {
    this.analyzer = analyzer;
  }

  /** The number of a folded token from a document, times 2, plus 1 if it is a stop word. */
  add(bytes: Uint8Array, from: number, to: number): number {
    const word = this.table.add(bytes, from, to);
    if (!this.isWord(word)) this.#learn(word);
    return word * 2 + +this.isStop(word);
  }

  /** As `add`, for up to `BATCH` tokens from `first` on. */
  addAll(tokens: TokenBuffer, first: number, count: number, added: Int32Array): void {
    if (this.#recent) this.#recent.get(tokens, first, count, added);
    else
      for (let i = 0; i < count; i++) added[i] = this.add(tokens.bytes, tokens.from(first + i), tokens.to(first + i));
  }

  /** Whether some document, live or not, has had this entry as a token. */
  isWord(entry: number): boolean {
    return entry < this.#kinds.length && this.#kinds[entry] !== STEM_ONLY;
  }

  isStop(word: number): boolean {
    return this.#kinds[word] === STOP;
  }

  /** The number of a folded token, or -1 if no document has had it. */
  find(text: string): number {
    return this.#ifWord(this.table.findText(text));
  }

  findBytes(bytes: Uint8Array, from: number, to: number): number {
    return this.#ifWord(this.table.find(bytes, from, to));
  }

  /** The term of a folded token, which need not be in any document itself, or -1. */
  termOf(text: string): number {
    const word = this.find(text);
    return word >= 0 ? this.terms[word]! : this.table.findText(this.#termText(text));
  }

  /** The token that marks `key` as the whole value of a field of codes. */
  static codeToken(key: string): string {
    return CODE_MARK + key;
  }

  trim(): void {
    this.table.trim();
    [this.#recent, this.#outgrown] = [undefined, FEWEST_FOR_RECENT];
    this.terms = this.terms.slice(0, this.table.count);
    this.#kinds = this.#kinds.slice(0, this.table.count);
  }

  save(writer: ByteWriter, withSlots: boolean): void {
    this.table.save(writer, withSlots);
    writer.array(this.terms.subarray(0, this.table.count));
    writer.array(this.#kinds.subarray(0, this.table.count));
  }

  load(reader: ByteReader): void {
    this.table.load(reader);
    this.terms = reader.array(Int32Array);
    this.#kinds = reader.array(Uint8Array);
    const { count } = this.table;
    reader.check(() => this.terms.length === count && this.#kinds.length === count && allWithin(this.terms, 0, count));
  }

  #ifWord(entry: number): number {
    return entry >= 0 && this.isWord(entry) ? entry : -1;
  }

  /** A stop word has a term of its own, or `willing`, whose stem is `will`, would match every `will`. */
  #termText(text: string): string {
    return this.analyzer.isStop(text) ? STOP_MARK + text : this.analyzer.stem(text);
  }

  #learn(word: number): void {
    if (word > this.#outgrown) {
      const size = Math.min(2 ** (32 - Math.clz32(word)), MOST_RECENT);
      this.#recent = new RecentWords(size, (bytes, from, to) => this.add(bytes, from, to));
      this.#outgrown = size < MOST_RECENT ? size : Infinity;
    }
    const text = this.table.text(word);
    const termText = this.#termText(text);
    const term = termText === text ? word : this.table.addText(termText);
    if (this.table.count > this.terms.length) this.terms = grown(this.terms, this.table.count);
    if (this.table.count > this.#kinds.length) this.#kinds = grown(this.#kinds, this.table.count);
    this.terms[word] = term;
    this.#kinds[word] = termText[0] === STOP_MARK ? STOP : CONTENT;
  }
}
