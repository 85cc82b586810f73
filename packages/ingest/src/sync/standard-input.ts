import { peek } from '../read/peek.ts';
import { type Content, HEAD_BYTES } from '../read/read-content.ts';
import { shortHash } from './fingerprint.ts';
import type { Known } from './plan.ts';
import type { SyncOptions } from './types.ts';

export interface Piped extends Content {
  fingerprint: string;
  empty: boolean;
}

/** Input with no name is told apart by how it starts, so that it replaces an earlier run of itself and nothing else. */
export async function openStandardInput({ name, stdin = process.stdin }: SyncOptions, known: Known): Promise<Piped> {
  const { head, all } = await peek<Uint8Array>(stdin, HEAD_BYTES, (chunk) => chunk.length);
  const start = Buffer.concat(head).subarray(0, HEAD_BYTES);
  const fingerprint = `stdin-${shortHash(start)}`;
  const free = !known.has(fingerprint) && (!known.has('stdin') || known.get('stdin') === fingerprint);
  return { source: name ?? (free ? 'stdin' : fingerprint), chunks: all, fingerprint, empty: start.length === 0 };
}
