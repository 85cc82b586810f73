import {
  type Condition,
  checkDocument,
  checkVector,
  type Document,
  type DocumentInput,
  HybridError,
  quote,
  satisfies,
} from '@hybrid/core';
import { copyDocument } from './values.ts';

/** A checked document that the caller can no longer change. */
export interface Draft {
  document: Document;
  vector: Float32Array | undefined;
  /** As in `SourceUpdate`. */
  takesFrom?: ReadonlySet<string> | undefined;
}

const PARTS: ReadonlySet<string> = new Set(['id', 'title', 'text', 'metadata', 'source', 'location', 'vector']);

export function draftOf(input: unknown, scope: Condition | undefined): Draft {
  checkDocument(input);
  const { id, vector } = input as DocumentInput;
  for (const key of Object.keys(input)) {
    if (PARTS.has(key)) continue;
    const problem = `The document ${quote(id)} has ${quote(key)}, which would not be stored.`;
    throw new HybridError('INVALID_DOCUMENT', problem, 'Move it into `metadata`.');
  }
  if (vector !== undefined) checkVector(`The vector of ${quote(id)}`, vector);
  checkInScope(input, scope);
  return { document: copyDocument(input), vector: vector && new Float32Array(vector) };
}

export function checkInScope(document: Document, scope: Condition | undefined): void {
  if (!scope || satisfies(document, scope)) return;
  const problem = `${quote(document.id)} cannot be written through this scope.`;
  throw new HybridError('OUT_OF_SCOPE', problem, "Give it the scope's metadata, and an id that is the scope's own.");
}

export function checkMayReplace({ document, takesFrom }: Omit<Draft, 'vector'>, { id, source }: Document): void {
  if (!takesFrom || source === document.source || (source !== undefined && takesFrom.has(source))) return;
  const problem = `The id ${quote(id)} is held by ${source === undefined ? 'a document with no source' : quote(source)}.`;
  throw new HybridError('INVALID_DOCUMENT', problem, 'Change the id, or remove that document first.');
}
