import { ownId, readBytes } from '../index.ts';

/** Everything that comes of one file, with ids as they are within it. */
export async function read(name: string, content: string | Uint8Array, options = {}) {
  const [documents, notes, problems] = [[], [], []];
  const listeners = {
    onNote: ({ message }) => notes.push(message),
    onProblem: ({ error }) => problems.push(error.message),
  };
  for await (const document of readBytes(name, Buffer.from(content), { ...options, ...listeners })) {
    documents.push({ ...document, id: ownId(document) });
  }
  const ids = documents.map(({ id }) => id);
  return {
    documents,
    ids,
    texts: documents.map(({ text }) => text),
    notes: notes.join('\n'),
    problems: problems.join('\n'),
  };
}
