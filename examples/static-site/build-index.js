// Runs when the site is built: reads its pages, and writes the index beside them as one file.
import { writeFile } from 'node:fs/promises';
import { Bm25Index } from '@hybrid/bm25';
import { readDocuments } from '@hybrid/ingest';

const index = new Bm25Index({ store: ['title', 'text'] });
for await (const section of readDocuments(['public/pages'], { root: 'public' })) index.upsert([section]);
await writeFile('dist/search-index.bin', index.save());
