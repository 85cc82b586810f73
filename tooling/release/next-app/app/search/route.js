import { localEmbedder } from '@hybrid/models';
import { HybridIndex } from '@hybrid/search';
import { sqliteStore } from '@hybrid/sqlite';

async function open() {
  // Naming a language makes the index load it lazily.
  const index = await HybridIndex.open({ embedder: localEmbedder(), store: sqliteStore('help.db'), language: 'de' });
  await index.upsert([
    { id: 'gateway', text: 'Error code 502: the upstream server failed.' },
    { id: 'refunds', text: 'Send the item back within 30 days for a refund.' },
  ]);
  return index;
}

let opened;

export async function GET(request) {
  opened ??= open();
  const index = await opened;
  return Response.json(await index.search(request.nextUrl.searchParams.get('q')));
}
