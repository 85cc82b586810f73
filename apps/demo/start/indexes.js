import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { sync } from '@hybrid/ingest';
import { localEmbedder } from '@hybrid/models';
import { HybridIndex } from '@hybrid/search';
import { sqliteStore } from '@hybrid/sqlite';
import { addDocumentation, addHelpCentre } from './sample.js';
import { printTour } from './tour.js';

/** The first search waits for the model's download. */
const MODEL_PATIENCE_MS = 3_600_000;

const tell = (message) => console.error(stripVTControlCharacters(message));

/** Opens an index that embeds nothing unless it is asked to, and so leaves that to the server. */
async function withIndex(db, work) {
  const embedder = localEmbedder();
  const store = sqliteStore(db);
  const index = await HybridIndex.open({ store, embedder, embedding: 'manual', embedTimeout: MODEL_PATIENCE_MS });
  try {
    await work(index);
  } finally {
    await index.close();
    await embedder.close();
  }
  return db;
}

/** Brings the sample's index in `root` up to date, and resolves with its file. */
export function indexSample(root, { tour }) {
  return withIndex(join(root, 'index.db'), async (index) => {
    await addHelpCentre(index, root);
    if (tour) await embedAndTour(index).catch(({ message }) => tell(`${message}\nKeyword search works meanwhile.`));
    tell("\nAdding Fastify's documentation (MIT licence, © The Fastify team)…");
    await addDocumentation(index, root);
    await printReadiness(index);
  });
}

/** The help centre answers the example queries, so it gets its vectors before anything else is added. */
async function embedAndTour(index) {
  if ((await index.status()).embedded === 0) {
    tell("Indexing a small shop's help centre…");
    await index.embedPending();
  }
  const { documents, embedded } = await index.status();
  const caveat = embedded < documents ? `, of which only ${embedded} are embedded so far` : '';
  console.log(`\nEach method's first hit among ${documents} sections${caveat}:`);
  await printTour(index);
}

/** Brings `db` in step with the files, which are named from the working folder. */
export function indexFiles(db, paths) {
  return withIndex(db, async (index) => {
    tell(`Indexing ${paths.join(', ')}…`);
    const { problems } = await sync(index, paths);
    for (const { error } of problems) tell(`error: ${error.message}`);
    await printReadiness(index);
  });
}

async function printReadiness(index) {
  const { documents, embedded } = await index.status();
  tell(`${documents} documents are searchable by keyword, and ${embedded} by meaning so far.\n`);
}
