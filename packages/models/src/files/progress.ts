export interface DownloadProgress {
  model: string;
  /** Its path within the model. */
  file: string;
  /** Bytes so far. The last report of a file has `loaded` equal to `total`. */
  loaded: number;
  /** Undefined while the hub has not said. */
  total: number | undefined;
}

const MEGABYTE = 1e6;

/** Reports on standard error: a line that counts up at a terminal, and one plain line a file anywhere else. */
export function progressPrinter(): (progress: DownloadProgress) => void {
  let shown = '';
  return ({ model, file, loaded, total }) => {
    // Settings arrive too quickly to be worth a line.
    if ((total ?? loaded) < MEGABYTE) return;
    const { isTTY } = process.stderr;
    let line = `Downloading ${model}: ${file}`;
    if (total) line += `, ${Math.round(total / MEGABYTE)} MB${isTTY ? `, ${Math.floor((100 * loaded) / total)}%` : ''}`;
    if (!isTTY && shown.startsWith(`Downloading ${model}: ${file}`)) return;
    if (line === shown) return;
    shown = line;
    const clearLine = '\r\x1b[K';
    const fitted = line.slice(1 - process.stderr.columns);
    process.stderr.write(isTTY ? clearLine + (loaded === total ? '' : fitted) : `${line}\n`);
  };
}
