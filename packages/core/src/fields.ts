import { checkChoice, checkKeys, checkNumber, invalidOption, isRecord } from './checks/options.ts';
import type { Document, FieldOptions, Fields } from './contracts/document.ts';

export interface Field extends Required<FieldOptions> {
  name: string;
}

const METADATA_PREFIX = 'metadata.';

/** Checks `fields` and fills in the defaults. `title` and `text` come first, and the rest follow by name. */
export function resolveFields(fields: Fields = {}): Field[] {
  if (!isRecord(fields)) throw invalidOption('fields', fields, 'an object such as { title: { weight: 2 } }');
  return [...new Set(['title', 'text', ...Object.keys(fields).sort()])].map((name) => {
    if (name !== 'title' && name !== 'text' && !name.startsWith(METADATA_PREFIX)) {
      throw invalidOption("A field's name", name, '"title", "text" or "metadata.<key>"');
    }
    const options = fields[name] ?? {};
    checkKeys(`the field ${name}`, options, ['weight', 'identifier', 'embed']);
    return {
      name,
      weight: checkNumber(`The weight of ${name}`, options.weight ?? 1, { min: 0 }),
      identifier: checkChoice('identifier', options.identifier ?? false, [true, false]),
      embed: checkChoice('embed', options.embed ?? true, [true, false]),
    };
  });
}

/** The texts of one field. A metadata field may have several, or none. */
export function fieldTexts(document: Document<object>, name: string): string[] {
  if (name === 'text') return [document.text];
  if (name === 'title') return document.title ? [document.title] : [];
  const values = valuesAt(document.metadata, name.slice(METADATA_PREFIX.length));
  return values.filter((value) => typeof value === 'string' || typeof value === 'number').map(String);
}

/**
 * Every value at a dotted path. Arrays are flattened at each step, so `authors.name` reaches into a list of authors.
 * An empty array is a value of its own, and a key may itself contain dots.
 */
export function valuesAt(root: unknown, path: string, found: unknown[] = []): unknown[] {
  if (Array.isArray(root) && root.length > 0) {
    for (const item of root) valuesAt(item, path, found);
  } else if (path === '') {
    if (root !== undefined) found.push(root);
  } else if (isRecord(root)) {
    if (Object.hasOwn(root, path)) valuesAt(root[path], '', found);
    for (let dot = path.indexOf('.'); dot > 0; dot = path.indexOf('.', dot + 1)) {
      const key = path.slice(0, dot);
      if (Object.hasOwn(root, key)) valuesAt(root[key], path.slice(dot + 1), found);
    }
  }
  return found;
}
