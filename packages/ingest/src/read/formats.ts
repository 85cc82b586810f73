import { extname } from 'node:path';

export const FORMATS = [
  'markdown',
  'html',
  'text',
  'code',
  'pdf',
  'docx',
  'json',
  'jsonl',
  'csv',
  'tsv',
  'xlsx',
] as const;

export type FileFormat = (typeof FORMATS)[number];

/** Source code has no list: it is whatever else turns out to be text. */
const EXTENSIONS: Record<Exclude<FileFormat, 'code'>, string[]> = {
  markdown: ['md', 'mdx', 'markdown', 'mdown', 'mkd', 'qmd', 'rmd'],
  html: ['html', 'htm', 'xhtml'],
  text: ['txt', 'text', 'rst', 'adoc', 'asciidoc', 'org', 'tex'],
  pdf: ['pdf'],
  docx: ['docx', 'docm'],
  json: ['json'],
  jsonl: ['jsonl', 'ndjson'],
  csv: ['csv'],
  tsv: ['tsv', 'tab'],
  xlsx: ['xlsx', 'xlsm'],
};

const BY_EXTENSION = new Map(
  Object.entries(EXTENSIONS).flatMap(([format, list]) => list.map((extension) => [extension, format as FileFormat])),
);

export const GZIPPED: RegExp = /\.gz$/i;

/** In lower case, without its dot, and looking past `.gz`. */
export function extensionOf(name: string): string {
  return extname(name.replace(GZIPPED, '')).slice(1).toLowerCase();
}

/** The format that a file's name promises, if any. */
export function formatOf(name: string): FileFormat | undefined {
  return BY_EXTENSION.get(extensionOf(name));
}

export function holdsRecords(name: string): boolean {
  return ['json', 'jsonl', 'csv', 'tsv', 'xlsx'].includes(formatOf(name) ?? '');
}
