import {
  checkBatch,
  checkDocument,
  checkVector,
  type DocumentInput,
  invalidOption,
  markDates,
  parseFilter,
  quote,
} from '@hybrid/core';

// JSON drops `undefined` and turns NaN into null, so what the library would refuse is refused before it is sent.

export function toJson(value: unknown): string {
  return JSON.stringify(value, (key, item) => {
    if (typeof item === 'number' && !Number.isFinite(item)) throw invalidOption(key, item, 'a finite number');
    return ArrayBuffer.isView(item) ? Array.from(item as Float32Array) : item;
  });
}

export function checkFilters({ filter, boosts }: { filter?: unknown; boosts?: unknown }): void {
  if (filter !== undefined) parseFilter(filter);
  if (Array.isArray(boosts)) for (const boost of boosts) checkFilters(Object(boost));
}

export function sendable(documents: Iterable<DocumentInput<object>>): object[] {
  checkBatch('documents', documents);
  return Array.from(documents, (document) => {
    const { vector } = Object(document);
    checkDocument(document);
    if (vector !== undefined) checkVector(`The vector of ${quote(document.id)}`, vector);
    return markDates(document);
  });
}
