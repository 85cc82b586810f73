import { type DocumentInput, invalidOption } from '@hybrid/core';
import { listFiles } from '../files/list-files.ts';
import { BareIds } from './bare-ids.ts';
import { checkOptions, checkPaths, PATH_KEYS, type PathOptions, type ReadOptions } from './options.ts';
import { BinaryFile, type Content, contentOf, HEAD_BYTES, readContent } from './read-content.ts';
import { type Note, type Problem, problemOf, type Report } from './report.ts';

export interface Listeners {
  /** With this, reading goes on after a problem. Without it, the first problem is thrown. */
  onProblem?: ((problem: Problem) => void) | undefined;
  onNote?: ((note: Note) => void) | undefined;
}

const LISTENER_KEYS = ['onProblem', 'onNote'];

/** The documents of files, folders, globs and `-` (standard input), one file after another. */
export async function* readDocuments(
  paths: readonly string[],
  options: PathOptions & Listeners = {},
): AsyncIterable<DocumentInput> {
  checkPaths(paths);
  checkOptions(options, [...PATH_KEYS, ...LISTENER_KEYS]);
  const listing = await listFiles(paths, options);
  const ids = new BareIds();
  for (const note of listing.notes) options.onNote?.(note);
  for (const problem of listing.problems) raise(problem, options);
  for (const file of listing.files.values()) yield* readReporting(contentOf(file), options, ids, file.depth > 0);
  if (paths.includes('-')) {
    const { name = 'stdin', stdin = process.stdin } = options;
    yield* readReporting({ source: name, chunks: stdin }, options, ids);
  }
}

/** The documents of a file that is not on disk, such as an upload. `name` gives the source and format, and is never opened. */
export async function* readBytes(
  name: string,
  bytes: Uint8Array | AsyncIterable<Uint8Array>,
  options: ReadOptions & Listeners = {},
): AsyncIterable<DocumentInput> {
  if (typeof name !== 'string' || name === '') throw invalidOption('name', name, 'a file name such as "report.pdf"');
  if (!(bytes instanceof Uint8Array || Symbol.asyncIterator in Object(bytes))) {
    throw invalidOption('bytes', bytes, 'a Uint8Array or a stream of them');
  }
  checkOptions(options, LISTENER_KEYS);
  const content = bytes instanceof Uint8Array ? { chunks: slices(bytes), size: bytes.length } : { chunks: bytes };
  yield* readReporting({ source: name, ...content }, options, new BareIds());
}

function* slices(bytes: Uint8Array): Iterable<Uint8Array> {
  for (let start = 0; start < bytes.length; start += HEAD_BYTES) yield bytes.subarray(start, start + HEAD_BYTES);
}

async function* readReporting(
  content: Content,
  options: ReadOptions & Listeners,
  ids: BareIds,
  skipBinary = false,
): AsyncIterable<DocumentInput> {
  options.signal?.throwIfAborted();
  const problems: Problem[] = [];
  const report: Report = { onProblem: (problem) => problems.push(problem), onNote: options.onNote ?? (() => {}) };
  try {
    yield* ids.guard(readContent(content, options, report), options);
  } catch (error) {
    options.signal?.throwIfAborted();
    if (!(skipBinary && error instanceof BinaryFile)) problems.push(problemOf(content.source, error));
  }
  for (const problem of problems) raise(problem, options);
}

function raise(problem: Problem, { onProblem }: Listeners): void {
  if (!onProblem) throw problem.error;
  onProblem(problem);
}
