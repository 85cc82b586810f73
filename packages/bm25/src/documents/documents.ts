import {
  allWithin,
  type Bitset,
  type ByteReader,
  type ByteWriter,
  type Document,
  type Field,
  fieldTexts,
  grown,
  type IdTable,
} from '@hybrid/core';
import { type Analyzer, identifierKey, LONGEST_TOKEN, TOKEN, TokenBuffer } from '@hybrid/text';
import { BATCH } from '../words/recent-words.ts';
import { Vocabulary } from '../words/vocabulary.ts';
import { FIELD, PART, PLACED, page, roleOf, TokenStore, WHOLE, wordOf } from './token-store.ts';

const scanned = new TokenBuffer();
const batch = new Int32Array(BATCH);

/** The analysed documents: their words, their tokens and their lengths. Everything else is derived from these. */
export class Documents {
  readonly fields: readonly Field[];
  readonly vocabulary: Vocabulary;
  readonly tokens: TokenStore = new TokenStore();
  /** By document and field: how many words it has that are not stop words. */
  lengths: Int32Array = new Int32Array(16);
  /** By field: the sum of the live documents' lengths. */
  totals: number[];

  constructor(fields: readonly Field[], analyzer: Analyzer) {
    this.fields = fields;
    this.vocabulary = new Vocabulary(analyzer);
    this.totals = fields.map(() => 0);
  }

  /** Analyses the next document. */
  add(document: Document<object>): void {
    const { fields } = this;
    this.lengths = grown(this.lengths, (this.tokens.count + 1) * fields.length);
    for (let field = 0; field < fields.length; field++) {
      const { name, weight, identifier } = fields[field]!;
      let length = 0;
      for (const text of weight > 0 ? fieldTexts(document, name) : []) {
        this.vocabulary.analyzer.scan(text, scanned);
        if (identifier) addCode(text);
        length += this.#addValue(field);
      }
      this.lengths[this.tokens.count * fields.length + field] = length;
      this.totals[field]! += length;
    }
    this.tokens.endDocument();
  }

  remove(doc: number): void {
    for (let field = 0; field < this.fields.length; field++) {
      this.totals[field]! -= this.lengths[doc * this.fields.length + field]!;
    }
  }

  /** As `totals`, for some of the documents. */
  totalsOf(docs: Bitset): number[] {
    const { lengths, fields } = this;
    const members = docs.toArray();
    return fields.map((_, field) => members.reduce((sum, doc) => sum + lengths[doc * fields.length + field]!, 0));
  }

  renumber(numbers: Int32Array): void {
    const [{ lengths }, stride] = [this, this.fields.length];
    for (let doc = 0; doc < this.tokens.count; doc++) {
      for (let field = 0; field < stride && numbers[doc]! >= 0; field++) {
        lengths[numbers[doc]! * stride + field] = lengths[doc * stride + field]!;
      }
    }
    this.tokens.renumber(numbers);
  }

  /** The same documents over a vocabulary of only the words that they have. None may be dead. */
  rewritten(): Documents {
    const { bytes, starts } = this.vocabulary.table.whole();
    const copy = new Documents(this.fields, this.vocabulary.analyzer);
    [copy.lengths, copy.totals] = [this.lengths, this.totals];
    for (let doc = 0; doc < this.tokens.count; doc++) {
      for (let i = 0, count = this.tokens.read(doc, true); i < count; i++) {
        const [role, word] = [roleOf(page.tokens[i]!), wordOf(page.tokens[i]!)];
        copy.tokens.push(
          role,
          role === FIELD ? word : copy.vocabulary.add(bytes, starts[word]!, starts[word + 1]!) >> 1,
        );
      }
      copy.tokens.endDocument();
    }
    return copy;
  }

  trim(): void {
    this.vocabulary.trim();
    this.tokens.trim();
    this.lengths = this.lengths.slice(0, this.tokens.count * this.fields.length);
  }

  save(writer: ByteWriter, withSlots: boolean): void {
    this.vocabulary.save(writer, withSlots);
    this.tokens.save(writer);
    writer.array(this.lengths.subarray(0, this.tokens.count * this.fields.length));
    writer.json(this.totals);
  }

  load(reader: ByteReader, ids: IdTable): void {
    this.vocabulary.load(reader);
    this.tokens.load(reader);
    this.lengths = reader.array(Int32Array);
    const { tokens, lengths, fields } = this;
    reader.check(() => tokens.count === ids.capacity && lengths.length === tokens.count * fields.length);
    reader.check(() => allWithin(lengths, 0, Infinity) && this.#knowsEveryToken());
    this.totals = reader.json((totals) => JSON.stringify(totals) === JSON.stringify(this.totalsOf(ids.live)));
  }

  #knowsEveryToken(): boolean {
    const { tokens, fields, vocabulary } = this;
    for (let doc = 0; doc < tokens.count; doc++) {
      for (let i = 0, count = tokens.read(doc, true); i < count; i++) {
        const token = page.tokens[i]!;
        if (token < 0 || wordOf(token) >= (roleOf(token) === FIELD ? fields.length : vocabulary.table.count))
          return false;
      }
    }
    return true;
  }

  /** Stores what has been scanned, and returns its length. */
  #addValue(field: number): number {
    const { vocabulary, tokens } = this;
    let length = 0;
    tokens.push(FIELD, field);
    for (let i = 0; i < scanned.count; i++) {
      if (i % BATCH === 0) vocabulary.addAll(scanned, i, Math.min(BATCH, scanned.count - i), batch);
      const kind = scanned.kind(i);
      const added = batch[i % BATCH]!;
      if (kind <= TOKEN.glyph) length += 1 - (added & 1);
      tokens.push(kind <= TOKEN.glyph ? PLACED : kind === TOKEN.whole ? WHOLE : PART, added >> 1);
    }
    return length;
  }
}

/** Adds to the scanned tokens of a value that is one code, however many words it has. */
function addCode(text: string): void {
  const key = text.length <= LONGEST_TOKEN ? identifierKey(text) : '';
  if (key === '') return;
  const spelt = Array.from({ length: scanned.count }, (_, i) => scanned.text(i));
  if (!spelt.includes(key)) scanned.pushText(TOKEN.whole, 0, text.length, key);
  scanned.pushText(TOKEN.piece, 0, text.length, Vocabulary.codeToken(key));
}
