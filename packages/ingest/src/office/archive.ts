import { posix } from 'node:path';
import { crc32 } from 'node:zlib';
import { getBOMEncoding } from '@exodus/bytes/encoding.js';
import { Parser } from 'htmlparser2';
import yauzl, { type Entry, type ZipFile } from 'yauzl';
import { allBytes, checkUnpacked, type Input } from '../read/input.ts';
import { invalidFile } from '../read/report.ts';

/** Names come without their namespace prefixes, which each program chooses for itself. */
export interface XmlHandler {
  open?(name: string, attributes: Record<string, string>): void;
  text?(text: string): void;
  close?(name: string): void;
}

export interface Relation {
  id: string;
  /** The last word of its type, such as `styles`. */
  type: string;
  part: string;
}

/** How the formats before 2007 start, and also any newer file that has a password. */
const COMPOUND_FILE = 'd0cf11e0';

const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

/** A DOCX or XLSX file: XML parts in a ZIP. */
export class Archive {
  readonly #zip: ZipFile;
  readonly #entries: ReadonlyMap<string, Entry>;
  #unpacked = 0;

  private constructor(zip: ZipFile, entries: ReadonlyMap<string, Entry>) {
    this.#zip = zip;
    this.#entries = entries;
  }

  static async open(input: Input): Promise<Archive> {
    if (input.head.toString('hex', 0, 4) === COMPOUND_FILE) {
      throw invalidFile('It has a password, or is in an old Office format.', 'Save it as plain DOCX or XLSX.');
    }
    const zip = await yauzl.fromBufferPromise(await allBytes(input));
    const entries = new Map<string, Entry>();
    for await (const entry of zip.eachEntry()) entries.set(entry.fileName.toLowerCase(), entry);
    return new Archive(zip, entries);
  }

  /** The document or workbook itself. */
  async main(): Promise<string> {
    const main = (await this.relations('')).find(({ type }) => type === 'officeDocument');
    if (!main) throw new Error('it holds no Office document');
    return main.part;
  }

  /** The parts that `part` refers to. */
  async relations(part: string): Promise<Relation[]> {
    const { dir, base } = posix.parse(part);
    const list = posix.join(dir, '_rels', `${base}.rels`);
    const relations: Relation[] = [];
    if (!this.#entries.has(list.toLowerCase())) return relations;
    await this.read(list, {
      open(_name, { Id = '', Type = '', Target }) {
        if (Target)
          relations.push({ id: Id, type: posix.basename(Type), part: posix.resolve('/', dir, Target).slice(1) });
      },
    });
    return relations;
  }

  async read(part: string, handler: XmlHandler): Promise<void> {
    for await (const _ of this.steps(part, handler));
  }

  /** Parses a part, and pauses after each chunk so that the caller can pass on what the handler has gathered. */
  async *steps(part: string, handler: XmlHandler): AsyncIterable<void> {
    const entry = this.#entries.get(part.toLowerCase());
    if (!entry) throw new Error(`it lacks ${part}`);
    // The ZIP reader holds each part to the size that it declares.
    this.#unpacked += entry.uncompressedSize;
    checkUnpacked(this.#unpacked);
    const parser = parserFor(handler);
    let decoder: TextDecoder | undefined;
    let checksum = 0;
    for await (const chunk of await this.#zip.openReadStreamPromise(entry)) {
      checksum = crc32(chunk, checksum);
      decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? 'utf-8');
      parser.write(decoder.decode(chunk, { stream: true }));
      yield;
    }
    if (checksum !== entry.crc32) throw new Error(`${part} fails its checksum`);
  }
}

function parserFor(handler: XmlHandler): Parser {
  return new Parser(
    {
      onopentag(name, attributes) {
        for (const key in attributes) if (key.includes(':')) attributes[localName(key)] = attributes[key]!;
        handler.open?.(localName(name), attributes);
      },
      ontext: (text) => handler.text?.(text),
      onclosetag: (name) => handler.close?.(localName(name)),
    },
    { xmlMode: true },
  );
}
