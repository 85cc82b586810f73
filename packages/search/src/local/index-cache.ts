import { InvertedIndex } from '@hybrid/bm25';
import {
  Bitset,
  type BlockTable,
  ByteReader,
  ByteWriter,
  type Format,
  HybridError,
  IdTable,
  Pacer,
  PagedBytes,
  type Store,
  type StoreCache,
  writeBlocks,
} from '@hybrid/core';
import { type Analysis, Indexes } from './indexes.ts';
import { StoredVectors, VECTORS_FORMAT } from './stored-vectors.ts';

/**
 * Built indexes are saved in parts:
 *
 *     documents              a header, the id table, and a bit for each embedded document
 *     keywords:<token>:<n>   a block of the inverted index, so that a new process reads only those that it needs
 *     vectors:<token>:<n>    a block of the vector codes
 *
 * Two processes number the same documents differently, so the token ties the later parts to the first.
 */
const FORMAT: Format = { kind: 'HYCK', version: InvertedIndex.version };

interface Header {
  revision: number;
  analysis: string;
  token: string;
  keywords: BlockTable;
  vectors: BlockTable;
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
  const inBlocks = (name: string, format: Format, part: { save(writer: ByteWriter): void }): Promise<BlockTable> => {
    const writer = new ByteWriter();
    part.save(writer);
    return writeBlocks(writer, format, (number, block) => {
      parts[`${name}:${token}:${number}`] = block;
    });
  };
  await indexes.vectors.load();
  const keywords = await inBlocks('keywords', FORMAT, indexes.keywords);
  const vectors = await inBlocks('vectors', VECTORS_FORMAT, indexes.vectors);
  await new Pacer().rest();

  const documents = new ByteWriter();
  documents.json({ revision, analysis: analysisKey(analysis), token, keywords, vectors } satisfies Header);
  indexes.ids.save(documents);
  documents.array(indexes.vectors.embedded.words);
  parts.documents = documents.finish(FORMAT);
  await new Pacer().rest();
  return parts;
}

/** Undefined if the parts are missing, damaged, too old to follow on from, or another release's or analysis's. */
export function loadParts(saved: SavedParts, store: Store, analysis: Analysis, whole: boolean): Loaded | undefined {
  const read = (name: string): Uint8Array | undefined => unlessDamaged(() => saved.read(name));
  return unlessDamaged(() => {
    const bytes = read('documents');
    const documents = bytes && new ByteReader(bytes, FORMAT, { adopt: true });
    if (documents?.version !== FORMAT.version) return undefined;
    const { revision, token, ...header } = documents.json<Header>();
    if (header.analysis !== analysisKey(analysis) || revision < store.state().horizon) return undefined;
    const pagedPart = (name: 'keywords' | 'vectors') =>
      new PagedBytes(header[name], (n) => read(`${name}:${token}:${n}`));
    const paged = pagedPart('keywords');
    if (whole) paged.need(0, paged.bytes.length);
    const ids = IdTable.load(documents);
    const embedded = new Bitset();
    embedded.words = documents.array(Int32Array);
    documents.check(() => embedded.end() <= ids.capacity);
    const vectors = new StoredVectors(store, ids, { embedded, open: () => pagedPart('vectors') });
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
