import { type DocumentInput, isRecord, type Metadata, messageOf, type Span } from '@hybrid/core';
import { allText } from '../read/decode.ts';
import type { Input } from '../read/input.ts';
import { type FrontMatter, findFrontMatter } from '../split/front-matter.ts';
import { markdownBlocks } from '../split/markdown-blocks.ts';
import { sectionsOf } from './sections.ts';

export async function* readMarkdown(input: Input): AsyncIterable<DocumentInput> {
  const written = await allText(input);
  const front = findFrontMatter(written);
  const metadata = front && (await parseFrontMatter(front, input));
  const unseen: Span[] = [];
  if (front && metadata) unseen.push({ start: 0, end: front.end });
  // Front matter that does not parse stays as text, less the marks that would make a heading of it.
  else if (front)
    unseen.push({ start: 0, end: 3 }, { start: written.lastIndexOf('\n', front.end - 1), end: front.end });
  for (const block of markdownBlocks(written, front?.end ?? 0)) if (block.unseen) unseen.push(block);
  const text = blankedOut(written, unseen);
  const entries = Object.entries(metadata ?? {});
  const title = entries.find(([key]) => key.toLowerCase() === 'title')?.[1];
  yield* sectionsOf(
    {
      text,
      blocks: markdownBlocks(text, 0),
      title: typeof title === 'string' || typeof title === 'number' ? String(title).trim() : undefined,
      metadata: entries.length > 0 ? metadata : undefined,
    },
    input,
  );
}

/** Leaves the line ends, so every line keeps its number. */
function blankedOut(text: string, spans: readonly Span[]): string {
  let result = '';
  let at = 0;
  for (const { start, end } of spans) {
    result += text.slice(at, start) + text.slice(start, end).replace(/[^\n]+/g, '');
    at = end;
  }
  return result + text.slice(at);
}

/** The YAML parser takes about a second for a megabyte, and no page describes itself at such length. */
const LONGEST_FRONT_MATTER = 65_536;

async function parseFrontMatter({ language, content }: FrontMatter, input: Input): Promise<Metadata | undefined> {
  try {
    if (content.length > LONGEST_FRONT_MATTER) throw new Error('it is too long');
    const parsed = language === 'yaml' ? await parseYaml(content) : (await import('smol-toml')).parse(content);
    // By way of JSON, dates become ISO strings, as they are in every other format.
    const plain: unknown = JSON.parse(JSON.stringify(parsed ?? {}));
    return isRecord(plain) ? plain : undefined;
  } catch (error) {
    const reason = messageOf(error).split('\n')[0]!.replace(/:$/, '');
    input.note(`Its front matter is not ${language.toUpperCase()} (${reason}), so it is read as text.`);
    return undefined;
  }
}

async function parseYaml(content: string): Promise<unknown> {
  const { parseDocument, visit } = await import('yaml');
  const document = parseDocument(content, { uniqueKeys: false, logLevel: 'silent' });
  if (document.errors[0]) throw document.errors[0];
  visit(document, {
    Scalar(_key, scalar) {
      // As a number, 00123 would lose its zeros and a long code its last digits.
      if (typeof scalar.value === 'number' && /^(0\d|\d{16})/.test(scalar.source ?? '')) scalar.value = scalar.source;
    },
  });
  return document.toJS();
}
