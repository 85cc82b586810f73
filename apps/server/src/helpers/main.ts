// The entry of a helper process.
import { once } from 'node:events';
import { HybridIndex } from '@hybrid/search';
import { sqliteStore } from '@hybrid/sqlite';
import { withDates } from '../api/with-dates.ts';
import { viewOf } from '../indexes/views.ts';
import type { Answer, Question, Reply, Request, Setup } from './protocol.ts';

/** Following this many changes takes a few milliseconds, so a search waits for them. */
const FEW_CHANGES = 256;

// The channel closes however the server ends. Ctrl-C is for the server, which first answers what it has taken.
process.on('disconnect', () => process.exit()).on('SIGINT', () => {});

const [{ path, settings }] = (await once(process, 'message')) as [Setup];
const store = sqliteStore(path, { readOnly: true });
await store.open();
let followed = store.state().revision;
let lastSeen = followed;
const index = await HybridIndex.open({ store, ...settings });

function isBehind(): boolean {
  const { revision } = store.state();
  if (Math.abs(revision - followed) <= FEW_CHANGES) {
    followed = revision;
    return false;
  }
  // While an import goes on, indexing it a second time would only slow it down.
  if (revision === lastSeen) void index.status().then(() => (followed = Math.max(followed, revision)));
  lastSeen = revision;
  return true;
}

async function answer({ query, options, scopes }: Question): Promise<Answer> {
  try {
    return JSON.stringify(withDates(await viewOf({ index }, ...scopes).search(query, options)));
  } catch {
    return false;
  }
}

const reply = (answers: Reply): unknown => process.send!(answers, () => {});

process.on('message', async (request: Request) => {
  const behind = isBehind();
  reply(await Promise.all(request.map(async ([id, question]) => [id, behind ? null : await answer(question)])));
});
reply([]);
