import { mkdtemp, open, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Readable } from 'node:stream';
import { HybridError } from '@hybrid/core';
import type { SqliteStore } from '@hybrid/sqlite';
import { Refusal } from '../http/problem.ts';
import type { Call } from './call.ts';

/** A copy takes a thread and reads the whole file, so an index makes one at a time. */
const copying = new WeakSet<SqliteStore>();

/** The copy is made beside the index, since the temporary folder is often small or in memory. */
export async function backupOf(call: Call): Promise<Readable> {
  const { store } = await call.served();
  if (!store) throw new HybridError('UNSUPPORTED', 'The server did not open this index.', 'Back up its own store.');
  const folder = await mkdtemp(join(store.readOnly ? tmpdir() : dirname(store.path), '.backup-'));
  try {
    if (copying.has(store))
      throw new Refusal(429, 'OVERLOADED', 'A backup of the index is being made.', 'Wait for it.');
    copying.add(store);
    await store.backup(join(folder, 'index.db')).finally(() => copying.delete(store));
    const file = await open(join(folder, 'index.db'));
    call.reply.header('content-length', (await file.stat()).size);
    call.reply.header('content-disposition', `attachment; filename="${call.params.name}.db"`);
    // The only error before the reply takes the stream over is that the caller has left.
    return file.createReadStream({ signal: call.untilLeft() }).on('error', () => {});
  } finally {
    // The open file outlives its name, so nothing is left behind however the download ends.
    await rm(folder, { recursive: true, force: true });
  }
}
