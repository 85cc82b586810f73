import { HybridError } from '@hybrid/core';
import { damage } from './errors.ts';
import type { Connection } from './reading/connection.ts';
import { step } from './thread/thread.ts';
import { CLEAR_CACHE } from './writing/steps.ts';
import type { Writer } from './writing/writer.ts';

/** A blob is copied whole on its way in and out, and cannot pass 1 GB. */
const CHUNK_BYTES = 2 ** 18;

const CHUNKS = `
  SELECT start, bytes, (SELECT sum(length(bytes)) FROM cache WHERE name = ?1) FROM cache WHERE name = ?1 ORDER BY start`;

/** The cache only saves time, so these are no reason to fail a program that is closing its index. */
const REASONS_TO_SKIP: readonly string[] = ['STORE_BUSY', 'STORE_FULL', 'READ_ONLY', 'NOT_FOUND'];

/** Parts carry their own checksums. */
export function readPart(connection: Connection, name: string): Uint8Array | undefined {
  return connection.read(CHUNKS, (statement) => {
    let part: Uint8Array | undefined;
    for (const [start, bytes, length] of statement.iterate(name)) {
      if (!(bytes instanceof Uint8Array && start >= 0 && start + bytes.length <= length)) throw damage('a cache part');
      if (bytes.length === length) return bytes;
      part ??= new Uint8Array(length);
      part.set(bytes, start);
    }
    return part;
  });
}

/**
 * Replaces the cache, unless it is newer already. Removals are forgotten up to the cache being replaced, and no further,
 * so that a process which is only a little behind can still follow the changes.
 */
export async function writeParts(writer: Writer, revision: number, parts: Record<string, Uint8Array>): Promise<void> {
  try {
    await writer.transaction({ timeout: 0 }, async (send, state) => {
      if (revision < Math.max(state.horizon, state.cacheRevision)) return;
      if (revision > state.cacheRevision) state.horizon = Math.max(state.horizon, state.cacheRevision);
      state.cacheRevision = revision;
      await send([[CLEAR_CACHE], step('DELETE FROM removals WHERE revision <= ?', state.horizon)]);
      for (const [name, part] of Object.entries(parts)) {
        for (let start = 0; start === 0 || start < part.length; start += CHUNK_BYTES) {
          // A message would carry the whole buffer behind a view.
          const chunk = new Uint8Array(part.subarray(start, start + CHUNK_BYTES));
          await send([step('INSERT INTO cache VALUES (?, ?, ?)', name, start, chunk)]);
        }
      }
    });
  } catch (error) {
    if (!(error instanceof HybridError && REASONS_TO_SKIP.includes(error.code))) throw error;
  }
}
