import type { DocumentInput } from '@hybrid/core';
import { allText } from '../read/decode.ts';
import type { Input } from '../read/input.ts';
import { codeBlocks, textBlocks } from '../split/plain-blocks.ts';
import { sectionsOf } from './sections.ts';

export async function* readText(input: Input): AsyncIterable<DocumentInput> {
  const text = await allText(input);
  yield* sectionsOf({ text, blocks: textBlocks(text) }, input);
}

export async function* readCode(input: Input): AsyncIterable<DocumentInput> {
  yield* codeSections(await allText(input), input);
}

export function codeSections(text: string, input: Input): Iterable<DocumentInput> {
  return sectionsOf({ text, blocks: codeBlocks(text), title: input.name }, input);
}
