import type { Prefixes } from '@hybrid/core';

/**
 * Other prefixes give other vectors, so those that are not the model's usual ones are part of the name that an index
 * remembers, as in `openai:m?query=q%3A+&document=`.
 */
export function nameWithPrefixes(model: string, { query, document }: Prefixes, usual: Prefixes): string {
  const isUsual = query === usual.query && document === usual.document;
  return isUsual ? model : `${model}?${new URLSearchParams({ query, document })}`;
}

/** Takes the name that an index remembers apart, into the model's own and any prefixes that it carries. */
export function splitModelName(name: string): { model: string; prefixes?: Prefixes } {
  const [, model, parameters] = /^(.+)\?(query=[^&]*&document=[^&]*)$/s.exec(name) ?? [];
  if (model === undefined) return { model: name };
  const values = new URLSearchParams(parameters);
  return { model, prefixes: { query: values.get('query')!, document: values.get('document')! } };
}
