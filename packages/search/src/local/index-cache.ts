import { InvertedIndex } from '@hybrid/bm25';
import {
  Bitset,
  ByteReader,
  ByteWriter,
  type Format,
  HybridError,
  IdTable,
  Pacer,
  type Store,
  type StoreCache,
} from '@hybrid/core';
import { type Analysis, Indexes } from './indexes.ts';
import { StoredVectors } from './stored-vectors.ts';

/**
 * Built indexes are saved in three parts:
 *
 *     documents          a header, the id table, and a bit for each embedded document
 *     keywords:<token>   the inverted index
 *     vectors:<token>    the vector codes
 *
 * Two processes number the same documents differently, so the token ties the later parts to the first.
 */
const FORMAT: Format = { kind: 'HYCK', version: InvertedIndex.version };

interface Header {
  revision: number;
  analysis: string;
  token: string;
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
  const [documents, keywords] = [new ByteWriter(), new ByteWriter()];
  const steps = {
    documents() {
      documents.json({ revision, analysis: analysisKey(analysis), token } satisfies Header);
      indexes.ids.save(documents);
      documents.array(indexes.vectors.embedded.words);
      return documents.finish(FORMAT);
    },
    [`keywords:${token}`]() {
      indexes.keywords.save(keywords);
      return keywords.finish(FORMAT);
    },
    [`vectors:${token}`]: () => indexes.vectors.save(),
  };
  await indexes.vectors.load();
  const parts: Record<string, Uint8Array> = {};
  const pacer = new Pacer();
  for (const [name, step] of Object.entries(steps)) {
    if (pacer.due) await pacer.rest();
    parts[name] = step();
  }
  return parts;
}

/** Undefined if the parts are missing, damaged, too old to follow on from, or another release's or analysis's. */
export function loadParts(
  saved: SavedParts,
  store: Store,
  analysis: Analysis,
): { indexes: Indexes; revision: number } | undefined {
  const open = (name: string): ByteReader | undefined => {
    const bytes = saved.read(name);
    const reader = bytes && new ByteReader(bytes, FORMAT, { adopt: true });
    return reader?.version === FORMAT.version ? reader : undefined;
  };
  try {
    const documents = open('documents');
    if (!documents) return undefined;
    const { revision, token, ...header } = documents.json<Header>();
    const usable = header.analysis === analysisKey(analysis) && revision >= store.state().horizon;
    const keywords = usable && open(`keywords:${token}`);
    if (!keywords) return undefined;
    const ids = IdTable.load(documents);
    const embedded = new Bitset();
    embedded.words = documents.array(Int32Array);
    const vectors = new StoredVectors(store, ids, { embedded, read: () => saved.read(`vectors:${token}`) });
    return { indexes: new Indexes(store, ids, InvertedIndex.load(keywords, ids, analysis), vectors), revision };
  } catch (error) {
    if (error instanceof HybridError) return undefined;
    throw error;
  }
}
