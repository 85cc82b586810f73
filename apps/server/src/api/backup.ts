import { mkdtemp, open, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Readable } from 'node:stream';
import { HybridError } from '@hybrid/core';
import type { SqliteStore } from '@hybrid/sqlite';
import { Refusal } from '../http/problem.ts';
import type { Call } from './call.ts';

/** Each copy takes as much disk as its index, so an index has one at a time. */
const copying = new WeakSet<SqliteStore>();

/** The copy is made beside the index, since the temporary folder is often small or in memory. */
export async function backupOf(call: Call): Promise<Readable> {
  const { store } = await call.served();
  if (!store) throw new HybridError('UNSUPPORTED', 'The server did not open this index.', 'Back up its own store.');
  if (copying.has(store)) throw new Refusal(429, 'OVERLOADED', 'A backup of the index is under way.', 'Wait for it.');
  copying.add(store);
  let folder: string | undefined;
  try {
    folder = await mkdtemp(join(store.readOnly ? tmpdir() : dirname(store.path), '.backup-'));
    await store.backup(join(folder, 'index.db'));
    const file = await open(join(folder, 'index.db'));
    call.reply.header('content-length', (await file.stat()).size);
    call.reply.header('content-disposition', `attachment; filename="${call.params.name}.db"`);
    const stream = file.createReadStream({ signal: call.untilLeft() });
    return stream.on('error', () => {}).once('close', () => copying.delete(store));
  } catch (error) {
    copying.delete(store);
    throw error;
  } finally {
    // The open file outlives its name, so nothing is left behind however the download ends.
    if (folder) await rm(folder, { recursive: true, force: true });
  }
}
