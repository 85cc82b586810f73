import { getFormatFromId } from 'numfmt';
import type { Archive, XmlHandler } from './archive.ts';

export interface Workbook {
  sheets: { name: string; part: string; hidden: boolean }[];
  /** The texts that cells refer to by number. */
  strings: string[];
  /** The number format of each cell style. */
  formats: string[];
  /** Old Mac workbooks count days from 1904. */
  from1904: boolean;
}

export async function readWorkbook(archive: Archive): Promise<Workbook> {
  const main = await archive.main();
  const relations = await archive.relations(main);
  const workbook: Workbook = { sheets: [], strings: [], formats: [], from1904: false };
  await archive.read(main, {
    open(element, { name = '', id, state = 'visible', date1904 }) {
      if (element === 'workbookPr') workbook.from1904 ||= date1904 === '1' || date1904 === 'true';
      const sheet = element === 'sheet' ? relations.find((relation) => relation.id === id) : undefined;
      if (sheet?.type === 'worksheet') workbook.sheets.push({ name, part: sheet.part, hidden: state !== 'visible' });
    },
  });
  if (workbook.sheets.length === 0) throw new Error('it has no sheets');
  for (const { type, part } of relations) {
    if (type === 'sharedStrings') await archive.read(part, stringsHandler(workbook.strings));
    if (type === 'styles') await archive.read(part, formatsHandler(workbook.formats));
  }
  return workbook;
}

/** Gathers the value of a cell or a shared string, without the pronunciation that Japanese text carries. */
export class CellText {
  #text = '';
  #reading = false;
  #phonetic = false;

  open(name: string): void {
    if (name === 'rPh') this.#phonetic = true;
    this.#reading = !this.#phonetic && (name === 't' || name === 'v');
  }

  text(text: string): void {
    if (this.#reading) this.#text += text;
  }

  close(name: string): void {
    if (name === 'rPh') this.#phonetic = false;
    this.#reading = false;
  }

  take(): string {
    const text = this.#text.replace(/_x([\dA-F]{4})_/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
    this.#text = '';
    return text;
  }
}

function stringsHandler(strings: string[]): XmlHandler {
  const value = new CellText();
  return {
    open: (name) => value.open(name),
    text: (text) => value.text(text),
    close: (name) => (name === 'si' ? void strings.push(value.take()) : value.close(name)),
  };
}

function formatsHandler(formats: string[]): XmlHandler {
  const custom = new Map<string | undefined, string | undefined>();
  let inCellStyles = false;
  return {
    open(name, { numFmtId = '0', formatCode }) {
      if (name === 'numFmt') custom.set(numFmtId, formatCode);
      if (name === 'cellXfs') inCellStyles = true;
      if (name === 'xf' && inCellStyles) formats.push(custom.get(numFmtId) ?? getFormatFromId(Number(numFmtId)));
    },
    close(name) {
      if (name === 'cellXfs') inCellStyles = false;
    },
  };
}
