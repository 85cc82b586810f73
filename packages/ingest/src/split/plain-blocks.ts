import { type Block, linesOf } from './block.ts';

/** Paragraphs: the runs of lines between blank ones. */
export function* textBlocks(text: string): Iterable<Block> {
  yield* runs(text, () => true, false);
}

/** As `textBlocks`, but a blank line before an indented one is inside a definition, and ends nothing. */
export function* codeBlocks(text: string): Iterable<Block> {
  yield* runs(text, (line) => /^[^\s})\]]/.test(line), true);
}

function* runs(text: string, canStart: (line: string) => boolean, lined: boolean): Iterable<Block> {
  let block: Block | undefined;
  let afterBlank = false;
  for (const line of linesOf(text)) {
    const { length } = line.text.trimEnd();
    if (length > 0) {
      if (block && afterBlank && canStart(line.text)) {
        yield block;
        block = undefined;
      }
      block ??= { start: line.start, end: 0, lined };
      block.end = line.start + length;
    }
    afterBlank = length === 0;
  }
  if (block) yield block;
}
