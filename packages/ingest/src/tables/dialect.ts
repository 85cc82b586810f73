import type { Options } from 'csv-parse';
import { parse } from 'csv-parse/sync';

export interface Dialect {
  delimiter: string;
  /** Whether a quotation mark at the start of a cell encloses it. */
  quoted: boolean;
  /** Excel's `sep=;` line. */
  declared: boolean;
}

/** In the order that settles a tie. Commas come last, since text and numbers hold them too. */
const DELIMITERS = ['\t', ';', '|', ','];
const SAMPLE_ROWS = 200;

export const parserOptions = ({ delimiter, quoted }: Pick<Dialect, 'delimiter' | 'quoted'>): Options => ({
  delimiter,
  quote: quoted ? '"' : false,
  record_delimiter: '\n',
  relax_column_count: true,
  // Allows `5" nail`, and a space before an opening quote.
  relax_quotes: true,
  ltrim: !/\s/.test(delimiter),
});

/** Works out from the start of a file how its cells are separated. */
export function dialectOf(head: string, given: string | undefined, usual: string): Dialect {
  const declared = /^"?sep=(.)"?\W*?\n/i.exec(head)?.[1];
  const delimiter = given ?? declared ?? likeliestDelimiter(head, usual);
  return { delimiter, quoted: delimiter !== '\t' || quotesAreStrict(head), declared: declared !== undefined };
}

/** The one that gives the most rows one and the same number of cells. */
function likeliestDelimiter(head: string, usual: string): string {
  let best = { delimiter: usual, rows: 0, width: 0 };
  for (const delimiter of DELIMITERS) {
    const options = { ...parserOptions({ delimiter, quoted: true }), skip_records_with_error: true, to: SAMPLE_ROWS };
    const widths = parse(head, { ...options, skip_empty_lines: true }).map((cells) => cells.length);
    // A semicolon here and there in a file of one column is not a separator.
    if (delimiter !== usual && widths.filter((width) => width > 1).length * 2 < widths.length) continue;
    for (const width of new Set(widths)) {
      const rows = widths.filter((each) => each === width).length;
      if (width > 1 && (rows - best.rows || width - best.width) > 0) best = { delimiter, rows, width };
    }
  }
  return best.delimiter;
}

/** A spreadsheet quotes the cells of a tab-separated file as it does in CSV. Databases and scripts leave them bare. */
function quotesAreStrict(head: string): boolean {
  return !/(?:^|\t)"(?:[^"]|"")*"[^"\t\n]/m.test(head);
}
