import { invalidFile } from '../read/report.ts';

export interface ParsedJson {
  value: unknown;
  /** The line, from 1, on which each object starts. */
  lines: WeakMap<object, number>;
}

/**
 * Slower than `JSON.parse`, but it takes comments and trailing commas, says where a fault is, and keeps a whole number
 * that is too long for a double as a string. `firstLine` is the line of the file on which `text` starts.
 */
export async function parseJson(text: string, firstLine = 1): Promise<ParsedJson> {
  const { visit, printParseErrorCode } = (await import('jsonc-parser')).default;
  const lines = new WeakMap<object, number>();
  const top: unknown[] = [];
  const open: object[] = [top];
  let key = '';
  const add = (value: unknown): void => {
    const parent = open.at(-1)!;
    if (Array.isArray(parent)) parent.push(value);
    else Object.defineProperty(parent, key, { value, enumerable: true, writable: true, configurable: true });
  };
  const begin = (container: object, line: number): void => {
    add(container);
    open.push(container);
    lines.set(container, firstLine + line);
  };
  visit(
    text,
    {
      onObjectBegin: (_offset, _length, line) => begin({}, line),
      onArrayBegin: (_offset, _length, line) => begin([], line),
      onObjectEnd: () => void open.pop(),
      onArrayEnd: () => void open.pop(),
      onObjectProperty: (name) => {
        key = name;
      },
      onLiteralValue: (value, offset, length) => {
        const inexact = typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER;
        const written = inexact ? text.slice(offset, offset + length) : '';
        add(/^-?\d+$/.test(written) ? written : value);
      },
      onError: (code, _offset, _length, line, column) => {
        const reason = printParseErrorCode(code)
          .replace(/\B[A-Z]/g, ' $&')
          .toLowerCase();
        throw invalidFile(`Line ${firstLine + line} is not JSON (${reason} at column ${column + 1}).`, 'Correct it.');
      },
    },
    { allowTrailingComma: true, allowEmptyContent: true },
  );
  return { value: top[0], lines };
}
