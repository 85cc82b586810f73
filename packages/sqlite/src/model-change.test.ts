import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { expectLikeFresh, idsFound, indexAt, toyEmbedder } from './testing/indexes.ts';
import { coded, scratchPath } from './testing/stores.ts';

const NOTES = Array.from({ length: 400 }, (_, n) => ({ id: `n${n}`, text: `note ${n}`, metadata: { n } }));

async function saved(documents, options = {}) {
  const path = scratchPath();
  const index = await indexAt(path, options);
  await index.upsert(documents);
  await index.close();
  return path;
}

/** `embedder`, but failing any call with a text that holds `word`. */
const failingAt = (word, embedder) => ({
  ...embedder,
  embedDocuments: (texts) =>
    texts.some((text) => text.includes(word)) ? Promise.reject(new Error('no')) : embedder.embedDocuments(texts),
});

it('refuses another model by name, even at the same dimensions, and changes no byte', async () => {
  const path = await saved(NOTES);
  const bytes = readFileSync(path);
  const refusal = { ...coded('MODEL_MISMATCH'), message: expect.stringMatching(/"toy".*"other"/) };
  await expect(indexAt(path, { embedder: toyEmbedder('other') })).rejects.toMatchObject(refusal);
  expect(readFileSync(path).equals(bytes)).toBe(true);
});

it('moves to another model over several runs, and answers by keyword meanwhile', async () => {
  const path = await saved(NOTES);
  const embedder = toyEmbedder('wider', 12);
  const first = await indexAt(path, { embedder: failingAt('note 399', embedder), reembed: true });
  await expect(first.embedPending()).rejects.toMatchObject(coded('MODEL_FAILED'));
  const { embedded } = await first.status();
  expect(embedded).toBeGreaterThan(0);
  expect(await idsFound(first, '399', { method: 'bm25' })).toEqual(['n399']);
  await first.close();

  const second = await indexAt(path, { embedder, reembed: true });
  expect(await second.embedPending()).toBe(NOTES.length - embedded);
  await expectLikeFresh(second, NOTES, 'note 7', embedder);
  await second.check();
});

it("does not let a process that is still open mix in the old model's vectors", async () => {
  const path = await saved(NOTES);
  const old = await indexAt(path);
  await (await indexAt(path, { embedder: toyEmbedder('other'), reembed: true })).embedPending();
  await expect(old.upsert([{ id: 'late', text: 'late' }])).rejects.toMatchObject(coded('MODEL_MISMATCH'));
  await expect(old.search('note', { method: 'vector' })).rejects.toMatchObject(coded('MODEL_MISMATCH'));
});

it('refuses to replace vectors that the caller supplied', async () => {
  const vector = [1, 0, 0, 0, 0, 0, 0, 0];
  const path = await saved([...NOTES, { id: 'own', text: 'mine', vector }]);
  const move = indexAt(path, { embedder: toyEmbedder('other'), reembed: true });
  await expect(move).rejects.toMatchObject(coded('MODEL_MISMATCH'));
  expect(await idsFound(await indexAt(path), '', { method: 'vector', vector, limit: 1 })).toEqual(['own']);
});

it('does not count a partly embedded document as done, and the next run completes it', async () => {
  const documents = [{ id: 'long', text: `${'A plain sentence. '.repeat(50)}The end.` }];
  const path = await saved(documents, { embedding: 'manual' });
  const first = await indexAt(path, { embedder: failingAt('The end', toyEmbedder()) });
  await expect(first.embedPending()).rejects.toMatchObject(coded('MODEL_FAILED'));
  expect(await first.status()).toMatchObject({ documents: 1, embedded: 0 });
  await first.close();
  const second = await indexAt(path);
  expect(await second.embedPending()).toBe(1);
  await expectLikeFresh(second, documents, 'The end.');
});
