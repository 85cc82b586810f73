// The entry of a helper thread, which reads an index's file as another process would.
import { parentPort, workerData } from 'node:worker_threads';
import { HybridIndex } from '@hybrid/search';
import { sqliteStore } from '@hybrid/sqlite';
import { withDates } from '../api/with-dates.ts';
import { viewOf } from '../indexes/views.ts';
import type { Answer, Question, Reply, Request, Setup } from './protocol.ts';

/** Following this many changes takes a few milliseconds, so a search waits for them. */
const FEW_CHANGES = 256;

const { path, settings }: Setup = workerData;
const store = sqliteStore(path, { readOnly: true });
await store.open();
let followed = store.state().revision;
let lastSeen = followed;
const index = await HybridIndex.open({ store, ...settings });
const encoder = new TextEncoder();

async function answer({ query, options, scopes }: Question): Promise<Answer> {
  const { revision } = store.state();
  if (Math.abs(revision - followed) > FEW_CHANGES) {
    // While an import goes on, indexing it a second time would only slow it down.
    if (revision === lastSeen)
      index.status().then(
        () => (followed = Math.max(followed, revision)),
        () => process.exit(1),
      );
    lastSeen = revision;
    return 'behind';
  }
  followed = revision;
  return encoder.encode(JSON.stringify(withDates(await viewOf({ index }, ...scopes).search(query, options))));
}

parentPort!.on('message', async (request: Request) => {
  if (!request) return index.close().finally(() => parentPort!.close());
  const reply: Reply = [request[0], await answer(request[1]).catch(() => 'failed' as const)];
  parentPort!.postMessage(reply, typeof reply[1] === 'string' ? [] : [reply[1].buffer as ArrayBuffer]);
});
parentPort!.postMessage('ready');
