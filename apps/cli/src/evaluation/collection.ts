import { statSync } from 'node:fs';
import { basename } from 'node:path';
import { type Document, HybridError, quote } from '@hybrid/core';
import type { Collection, LabelledQuery, NamedDocument, Run } from '@hybrid/eval';
import { ownId, pathOf } from '@hybrid/ingest/sources';
import type { HybridIndex } from '@hybrid/search';
import type { Command } from 'commander';
import { namedPlace } from '../flags/database.ts';
import { type Corpus, type CorpusFlags, withCorpus } from '../indexes/corpus.ts';
import { allDocuments, shownPath } from '../indexes/documents.ts';
import { tell } from '../output/print.ts';
import { embeddingNote } from '../output/results.ts';
import { counted, harmless } from '../output/text.ts';

export interface CollectionFlags extends CorpusFlags {
  split?: string;
}

export interface Labels {
  queries: LabelledQuery[];
  /** A BEIR folder's own corpus, unless the flags name other documents. */
  documents?: Collection['documents'];
}

export interface Testbed {
  index: HybridIndex;
  hasModel: boolean;
  /** The engine's name, if it has a hybrid query of its own. */
  native: string | undefined;
  /** Gives hits the names that the labels use. */
  rename(run: Run): Run;
}

const BATCH = 5000;
const MOST_NAMED = 3;

export function addCollectionFlags(command: Command): void {
  command
    .argument('<collection>', 'a BEIR folder, or a JSON Lines or CSV file of queries and relevant ids')
    .option('--split <name>', "which of a BEIR folder's judgements to use (default: test)");
}

export async function readLabels(path: string, command: Command): Promise<Labels> {
  const { readBeir, readQueries } = await import('@hybrid/eval');
  const { split, encoding, from } = command.opts<CollectionFlags>();
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) {
    const { queries, documents } = await readBeir(path, { split });
    return from || namedPlace(command) ? { queries } : { queries, documents };
  }
  const all = await readQueries(path, { encoding });
  const queries = all.filter(({ relevant }) => Object.values(relevant).some((grade) => grade > 0));
  if (queries.length === 0) {
    throw new HybridError(
      'INVALID_FILE',
      `No query in ${path} has a relevant id.`,
      'List the documents that answer each.',
    );
  }
  if (queries.length < all.length)
    tell(`Left out ${counted(all.length - queries.length, 'query', 'queries')} with no relevant id.`);
  return { queries };
}

/** Opens the documents that the labels speak of, and makes sure that scores measured on them will mean something. */
export async function withTestbed<T>(
  { queries, documents }: Labels,
  flags: CollectionFlags,
  vectors: boolean,
  work: (testbed: Testbed) => Promise<T>,
): Promise<T> {
  const { embedOnce, matchLabels } = await import('@hybrid/eval');
  const fill = documents && ((index: HybridIndex) => upsertAll(index, documents()));
  return withCorpus(flags, { vectors, wrapEmbedder: embedOnce, fill }, async (corpus) => {
    const { index, embedder, engine } = corpus;
    const { documents: total, embedded } = await index.status();
    if (embedder && embedded < total) {
      throw new HybridError(
        'UNSUPPORTED',
        'A partly embedded index gives no fair scores.',
        embeddingNote(embedded, total),
      );
    }
    const { rename, unknown, known } = await matchLabels(queries, namedDocuments(corpus));
    const examples = unknown.slice(0, MOST_NAMED).map(quote).join(', ');
    if (known === 0) {
      const remedy = "Label with files' paths, rows' ids, or the ids that `hybrid search --explain` shows.";
      throw new HybridError('NOT_FOUND', `No relevant id, such as ${examples}, names a document.`, remedy);
    }
    if (unknown.length > 0) {
      tell(
        harmless(
          `No document answers to ${counted(unknown.length, 'relevant id')}, so no method finds them: ${examples}.`,
        ),
      );
    }
    const native = engine?.legs === 'both' && engine.searchBoth ? engine.name : undefined;
    return work({ index, native, hasModel: embedder !== undefined, rename });
  });
}

async function upsertAll(index: HybridIndex, documents: AsyncIterable<Document>): Promise<void> {
  const batch: Document[] = [];
  for await (const document of documents) if (batch.push(document) === BATCH) await index.upsert(batch.splice(0));
  await index.upsert(batch);
}

/** A label may be a row's own id, or its file's path from the index's folder or the working one, or its file's name. */
async function* namedDocuments({ index, root }: Corpus): AsyncGenerator<NamedDocument> {
  for await (const document of allDocuments(index)) {
    const { id, source } = document;
    if (source === undefined) {
      yield { id, names: [] };
      continue;
    }
    const path = shownPath(source, root);
    yield { id, names: [ownId(document), source, path, `./${path}`, pathOf(source, root), basename(source)] };
  }
}
