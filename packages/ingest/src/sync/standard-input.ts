import { peek } from '../read/peek.ts';
import { type Content, HEAD_BYTES } from '../read/read-content.ts';
import { readFingerprint, shortHash } from './fingerprint.ts';
import type { Known } from './plan.ts';
import type { SyncOptions } from './types.ts';

export interface Piped extends Content {
  fingerprint?: string;
  empty: boolean;
  /** The sources whose bare ids it may take. */
  takesFrom: string[];
}

const UNNAMED = /^stdin(-[\da-f]{8})?$/;

/**
 * Input with no name is named by how it starts, so that it replaces an earlier run of itself and nothing else. An
 * updated export starts differently, so it may take the ids of other unnamed input. Input is read every time and gets
 * no fingerprint, which lets its source go with its last document.
 */
export async function openStandardInput({ name, stdin = process.stdin }: SyncOptions, known: Known): Promise<Piped> {
  const { head, all } = await peek<Uint8Array>(stdin, HEAD_BYTES, (chunk) => chunk.length);
  const start = Buffer.concat(head).subarray(0, HEAD_BYTES);
  const input = { chunks: all, empty: start.length === 0 };
  if (name !== undefined) return { ...input, source: name, takesFrom: [] };
  const source = `stdin-${shortHash(start)}`;
  const takesFrom = [...known.keys()].filter((other) => UNNAMED.test(other) && !readFingerprint(known.get(other)));
  // An index may hold this input as plain `stdin`, with the name as its fingerprint, which then has to stay.
  const isPlain = known.get('stdin')?.endsWith(source);
  return { ...input, takesFrom, ...(isPlain ? { source: 'stdin', fingerprint: source } : { source }) };
}
