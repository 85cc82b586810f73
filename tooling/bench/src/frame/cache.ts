import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** This package's folder. */
export const HOME: string = fileURLToPath(new URL('../..', import.meta.url));
export const CACHE: string = join(HOME, '.cache');

export const fingerprint = (content: string | Uint8Array): string =>
  createHash('sha256').update(content).digest('hex').slice(0, 8);

/** Has `fill` make the folder, unless it is there. It appears whole or not at all, so an interrupted run is harmless. */
export async function cachedFolder(folder: string, fill: (draft: string) => unknown): Promise<string> {
  if (existsSync(folder)) return folder;
  mkdirSync(dirname(folder), { recursive: true });
  const draft = mkdtempSync(`${folder}.draft-`);
  try {
    await fill(draft);
    if (!existsSync(folder)) renameSync(draft, folder);
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
  return folder;
}

/** As `cachedFolder`, and also remembers what `make` returns. */
export async function cachedValue<T>(folder: string, make: (draft: string) => Promise<T>): Promise<T> {
  await cachedFolder(folder, async (draft) =>
    writeFileSync(join(draft, 'value.json'), JSON.stringify(await make(draft))),
  );
  return JSON.parse(readFileSync(join(folder, 'value.json'), 'utf8'));
}

let scratch: string | undefined;

/** A new, empty folder that lasts as long as this process. */
export function scratchFolder(): string {
  if (!scratch) {
    scratch = mkdtempSync(join(tmpdir(), 'hybrid-bench-'));
    process.once('exit', () => rmSync(scratch!, { recursive: true, force: true }));
  }
  return mkdtempSync(join(scratch, 'work-'));
}
