import { type Document, type Field, fieldTexts } from '@hybrid/core';

/** What the model reads of a document. */
export interface Reading {
  /** The title and the embedded metadata fields, which go before every piece. */
  lead: string;
  text: string;
}

export function readingOf(document: Document<object>, fields: readonly Field[]): Reading {
  const embedded = fields.filter((field) => field.embed);
  const leading = embedded.filter((field) => field.name !== 'text');
  return {
    lead: leading.flatMap((field) => fieldTexts(document, field.name)).join('\n'),
    text: leading.length < embedded.length ? document.text : '',
  };
}

export function sameReading(a: Reading, b: Reading): boolean {
  return a.lead === b.lead && a.text === b.text;
}

/**
 * Stores keep this number, so it must never change. It only finds candidates for reuse, whose text is then compared.
 * It is FNV-1a over the UTF-16 units of the lead and then the text, as a signed 32-bit integer.
 */
export function hashOf({ lead, text }: Reading): number {
  let hash = 0x811c9dc5 | 0;
  for (const part of [lead, text]) {
    for (let i = 0; i < part.length; i++) hash = Math.imul(hash ^ part.charCodeAt(i), 0x01000193);
  }
  return hash;
}
