import type { DocumentInput } from '@hybrid/core';
import { headText } from '../read/decode.ts';
import type { Input } from '../read/input.ts';
import { lineDocuments } from './json-lines.ts';
import { jsonDocuments } from './json-shapes.ts';

export function readJson(input: Input): AsyncIterable<DocumentInput> {
  // Many exports are JSON Lines under this name: a whole object on the first line, and another below.
  return /^\s*\{.*\}[ \t]*\n\s*\{/.test(headText(input)) ? lineDocuments(input) : jsonDocuments(input);
}
