import { type DocumentInput, HybridError, isRecord, type Metadata, quote, timeOf } from '@hybrid/core';
import type { Columns } from '../read/options.ts';
import { endsLikeId, ID_NAMES, keyOf, namesCodes, PROSE_NAMES, TITLE_NAMES } from './column-names.ts';

export type Fields = Record<string, unknown>;

interface Role {
  part: 'id' | 'title' | 'vector' | undefined;
  /** Its place among the columns that make up the body of the text, or -1. */
  rank: number;
  /** Whether all its values, only its words, or nothing of it follow the body. */
  searched: 'all' | 'words' | 'nothing';
  inMetadata: boolean;
}

/** Columns are named in a note up to this many. */
const LISTED_COLUMNS = 12;
const listed = (names: string[]): string =>
  names.slice(0, LISTED_COLUMNS).map(quote).join(', ') + (names.length > LISTED_COLUMNS ? ' and more' : '');

/** Which column of a table plays which part, worked out from its first records. */
export class Layout {
  readonly id: string | undefined;
  readonly #title: string | undefined;
  readonly #vector: string | undefined;
  readonly #body: readonly string[];
  readonly #textIsGiven: boolean;
  /** A record with a `text` is already a document, so its other words are left as metadata. */
  readonly #hasText: boolean;
  readonly #roles = new Map<string, Role>();
  readonly #sample: readonly Fields[];

  constructor(names: readonly string[], sample: readonly Fields[], columns: Columns = {}) {
    const find = (wanted: string): string | undefined =>
      names.find((name) => name === wanted) ?? names.find((name) => keyOf(name) === keyOf(wanted));
    const given = (wanted: string): string => find(wanted) ?? refuse(wanted, names);
    const choose = (wanted: string | false | undefined, guess: () => string | undefined): string | undefined =>
      wanted === undefined ? guess() : wanted === false ? undefined : given(wanted);
    const text = columns.text?.map(given);
    const holds = (name: string | undefined, test: (value: unknown) => boolean): boolean =>
      name !== undefined && sample.some((fields) => test(fields[name]));

    this.id = choose(
      columns.id,
      () =>
        find('id') ??
        [...ID_NAMES.map(find), names.slice(0, 1).find(endsLikeId)].find(
          (name) => name !== undefined && isUnique(name, sample),
        ),
    );
    this.#title = choose(columns.title, () =>
      TITLE_NAMES.map(find).find((name) => holds(name, isScalar) && !text?.includes(name!)),
    );
    this.#vector = choose(columns.vector, () =>
      holds(find('vector'), (value) => Array.isArray(value) && typeof value[0] === 'number')
        ? find('vector')
        : undefined,
    );
    this.#textIsGiven = text !== undefined;
    this.#hasText = find('text') !== undefined;
    this.#body = text?.map(keyOf) ?? (this.#hasText ? ['text'] : PROSE_NAMES);
    this.#sample = sample;
  }

  /** The id is empty if the record has none. */
  documentOf(fields: Fields): DocumentInput {
    const document: DocumentInput = { id: '', text: '' };
    const body: [rank: number, text: string][] = [];
    const others: string[] = [];
    const metadata: [string, unknown][] = [];
    for (const name of Object.keys(fields)) {
      const value = fields[name];
      const { part, rank, searched, inMetadata } = this.#roleOf(name);
      if (part === 'vector') {
        if (value !== null) document.vector = value as number[];
        continue;
      }
      if (part && isScalar(value)) document[part] = String(value).trim();
      if (rank >= 0) body.push([rank, textsOf(value, true).join('\n')]);
      else if (searched !== 'nothing') textsOf(value, searched === 'all', others);
      if (inMetadata || (typeof value === 'object' && value !== null)) metadata.push([name, value]);
    }
    const paragraphs = body.sort((a, b) => a[0] - b[0]).map(([, text]) => text);
    document.text = [...paragraphs, others.join('\n')].filter(Boolean).join('\n\n');
    // A record of nothing but numbers and dates could otherwise never be found.
    if (!document.text && !document.title && !this.#textIsGiven && body.length === 0)
      document.text = textsOf(
        metadata.map(([, value]) => value),
        true,
      ).join('\n');
    if (!document.title) delete document.title;
    const merged = flattened(metadata);
    if (Object.keys(merged).length > 0) document.metadata = merged;
    return document;
  }

  describe(): string {
    const names = new Set<string>();
    for (const fields of this.#sample) {
      for (const [name, value] of Object.entries(fields)) {
        const { rank, searched } = this.#roleOf(name);
        if (rank >= 0 || (searched !== 'nothing' && textsOf(value, searched === 'all').length > 0)) names.add(name);
      }
    }
    const parts = [
      this.id === undefined ? 'Rows are numbered, with no id column' : `The id is ${quote(this.id)}`,
      this.#title !== undefined && `the title is ${quote(this.#title)}`,
      names.size > 0 && `the text is ${listed([...names])}`,
      this.#vector !== undefined && `the vector is ${quote(this.#vector)}`,
    ];
    return `${parts.filter(Boolean).join('; ')}.`;
  }

  #roleOf(name: string): Role {
    let role = this.#roles.get(name);
    if (role) return role;
    const key = keyOf(name);
    // One record may spell a key `Title` among others that spell it `title`, but `_id` beside `id` is another column.
    const plays = (chosen: string | undefined): boolean =>
      chosen !== undefined &&
      (name === chosen ||
        (key === keyOf(chosen) &&
          !this.#sample.some((fields) => Object.hasOwn(fields, name) && Object.hasOwn(fields, chosen))));
    const part = plays(this.id) ? 'id' : plays(this.#title) ? 'title' : plays(this.#vector) ? 'vector' : undefined;
    const rank = part && !this.#textIsGiven ? -1 : this.#body.indexOf(key);
    let searched: Role['searched'] = this.#hasText ? 'nothing' : 'words';
    if (namesCodes(name) || (part === 'id' && key !== 'id')) searched = 'all';
    if (this.#textIsGiven || part === 'title' || part === 'vector') searched = 'nothing';
    role = { part, rank, searched, inMetadata: part === 'id' ? key !== 'id' : !part && rank < 0 };
    // Records keyed by their data would grow this without end.
    if (this.#roles.size < 10_000) this.#roles.set(name, role);
    return role;
  }
}

export class MissingColumn extends HybridError {}

function refuse(wanted: string, names: readonly string[]): never {
  throw new MissingColumn('INVALID_FILE', `It has no column ${quote(wanted)}.`, `Choose from ${listed([...names])}.`);
}

const isScalar = (value: unknown): boolean => typeof value === 'string' || typeof value === 'number';

function isUnique(name: string, sample: readonly Fields[]): boolean {
  const values = sample.map((fields) => fields[name]).filter(isScalar);
  return values.length > 0.5 * sample.length && new Set(values).size === values.length;
}

/** The strings in a value, however deep. Numbers, dates and links count only if `all` is set. */
function textsOf(value: unknown, all: boolean, found: string[] = []): string[] {
  if (typeof value === 'string') {
    if (all || (value !== '' && Number.isNaN(timeOf(value)) && !/^https?:\/\/\S+$/.test(value))) found.push(value);
  } else if (typeof value === 'number') {
    if (all) found.push(String(value));
  } else if (typeof value === 'object' && value !== null) {
    for (const child of Object.values(value)) textsOf(child, all, found);
  }
  return found;
}

/** A record's own `metadata` joins its other columns, unless a name is in both. */
function flattened(entries: [string, unknown][]): Metadata {
  const all = Object.fromEntries(entries);
  if (!isRecord(all.metadata)) return all;
  const { metadata, ...columns } = all;
  return Object.keys(metadata).some((key) => Object.hasOwn(columns, key)) ? all : { ...columns, ...metadata };
}
