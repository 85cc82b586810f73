import type { FileFormat } from './formats.ts';
import type { Reader } from './input.ts';

/** A parser is loaded when the first file needs it. */
export const READERS: Record<FileFormat, () => Promise<Reader>> = {
  markdown: async () => (await import('../prose/markdown.ts')).readMarkdown,
  text: async () => (await import('../prose/text.ts')).readText,
  code: async () => (await import('../prose/text.ts')).readCode,
  json: async () => (await import('../records/json.ts')).readJson,
  jsonl: async () => (await import('../records/json-lines.ts')).readJsonLines,
  html: async () => (await import('../html/html.ts')).readHtml,
  pdf: async () => (await import('../pdf/pdf.ts')).readPdf,
  docx: async () => (await import('../office/docx.ts')).readDocx,
  xlsx: async () => (await import('../office/xlsx.ts')).readXlsx,
  csv: async () => (await import('../tables/csv.ts')).readCsv,
  tsv: async () => (await import('../tables/csv.ts')).readCsv,
};
