import { InvertedIndex } from '@hybrid/bm25';
import {
  Bitset,
  ByteReader,
  ByteWriter,
  blocksOf,
  type Format,
  HybridError,
  IdTable,
  Pacer,
  PagedBytes,
  type Store,
  type StoreCache,
} from '@hybrid/core';
import { type Analysis, Indexes } from './indexes.ts';
import { StoredVectors } from './stored-vectors.ts';

/**
 * Built indexes are saved in parts:
 *
 *     documents              a header, the id table, and a bit for each embedded document
 *     keywords:<token>:<n>   a block of the inverted index, so that a new process reads only those that it needs
 *     vectors:<token>        the vector codes
 *
 * Two processes number the same documents differently, so the token ties the later parts to the first.
 */
const FORMAT: Format = { kind: 'HYCK', version: InvertedIndex.version };

interface Header {
  revision: number;
  analysis: string;
  token: string;
  /** Of the inverted index and its blocks. */
  length: number;
  checksums: number[];
}

export interface Loaded {
  indexes: Indexes;
  revision: number;
  /** What the keyword index reads its postings and positions through. It must be whole before the index changes. */
  paged: PagedBytes;
}

export type SavedParts = Pick<StoreCache, 'read'>;

export function analysisKey({ language, fields }: Analysis): string {
  return JSON.stringify([language?.code, fields]);
}

/** Nothing may change `indexes` until this resolves. */
export async function saveParts(
  indexes: Indexes,
  analysis: Analysis,
  revision: number,
): Promise<Record<string, Uint8Array>> {
  const token = crypto.getRandomValues(new Uint32Array(2)).join('-');
  const parts: Record<string, Uint8Array> = {};
  const pacer = new Pacer();
  await indexes.vectors.load();
  parts[`vectors:${token}`] = indexes.vectors.save();

  await pacer.rest();
  const keywords = new ByteWriter();
  indexes.keywords.save(keywords);
  const frame = keywords.finish(FORMAT);
  const checksums: number[] = [];
  for (const [block, checksum] of blocksOf(frame)) {
    parts[`keywords:${token}:${checksums.length}`] = block;
    checksums.push(checksum);
    if (pacer.due) await pacer.rest();
  }

  const documents = new ByteWriter();
  documents.json({
    revision,
    analysis: analysisKey(analysis),
    token,
    length: frame.length,
    checksums,
  } satisfies Header);
  indexes.ids.save(documents);
  documents.array(indexes.vectors.embedded.words);
  return { documents: documents.finish(FORMAT), ...parts };
}

/** Undefined if the parts are missing, damaged, too old to follow on from, or another release's or analysis's. */
export function loadParts(saved: SavedParts, store: Store, analysis: Analysis, whole: boolean): Loaded | undefined {
  const read = (name: string): Uint8Array | undefined => unlessDamaged(() => saved.read(name));
  return unlessDamaged(() => {
    const bytes = read('documents');
    const documents = bytes && new ByteReader(bytes, FORMAT, { adopt: true });
    if (documents?.version !== FORMAT.version) return undefined;
    const { revision, token, length, checksums, ...header } = documents.json<Header>();
    if (header.analysis !== analysisKey(analysis) || revision < store.state().horizon) return undefined;
    const paged = new PagedBytes(length, checksums, (block) => read(`keywords:${token}:${block}`));
    if (whole) paged.need(0, length);
    const ids = IdTable.load(documents);
    const embedded = new Bitset();
    embedded.words = documents.array(Int32Array);
    const vectors = new StoredVectors(store, ids, { embedded, read: () => read(`vectors:${token}`) });
    const keywords = InvertedIndex.load(new ByteReader(paged.bytes, FORMAT, { adopt: true, paged }), ids, analysis);
    return { indexes: new Indexes(store, ids, keywords, vectors), revision, paged };
  });
}

/** The cache only saves time, so what cannot be read of it counts as absent. */
function unlessDamaged<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof HybridError) return undefined;
    throw error;
  }
}
