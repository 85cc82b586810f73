import { DOCUMENT_KEY, type EngineRecord, HybridError } from '@hybrid/core';
import type { Stored } from '../backend.ts';

/** The starts of the keys of an index's notes. */
export const NOTE = {
  /** The whole key. */
  settings: 'settings',
  /** Before a source that has had documents. */
  source: 's:',
  /** Before a source whose fingerprint the note holds. */
  fingerprint: 'f:',
} as const;

export const keyOf = (id: string): string => DOCUMENT_KEY + id;
export const idOf = (key: string): string => key.slice(DOCUMENT_KEY.length);

export function storedOf(record: EngineRecord | undefined): Stored | undefined {
  return record?.document && { document: record.document, embedding: record.embedding };
}

/** `feature` starts the sentence "… is not available on Weaviate." */
export function unsupported(engine: { name: string }, feature: string): HybridError {
  const remedy = 'Do without it, or use the embedded index. docs/engines.md lists what each engine supports.';
  return new HybridError('UNSUPPORTED', `${feature} is not available on ${engine.name}.`, remedy);
}

/** Refuses the first of some options that is in use. */
export function refuseOptions(engine: { name: string }, options: Record<string, unknown>): void {
  for (const [name, value] of Object.entries(options)) {
    if (value !== undefined && value !== false) throw unsupported(engine, `\`${name}\``);
  }
}
