import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { engineAt } from '@hybrid/engines';
import { letterEmbedder } from '@hybrid/testkit/index-suite';
import { ChromaClient } from 'chromadb';
import { expect, it, onTestFinished } from 'vitest';
import { describeEngine, itLeavesAlone, NONE_HAS, opened, useServer } from './served.ts';

const server = useServer('chroma');

const client = () => new ChromaClient({ host: '127.0.0.1', port: Number(new URL(server.origin()).port) });
const nameOf = (address) => new URL(address).pathname.slice(1);
const near = async (index, vector, filter) => (await index.search('', { vector, filter })).hits.map(({ id }) => id);

/** The same index behind a relay. `relay.fails` is awaited for each request, and `relay.bodies` has what was sent. */
async function relayed(address) {
  const relay = { fails: () => false, bodies: [] };
  const listener = createServer(async (incoming, response) => {
    const { url, method, headers } = incoming;
    if (await relay.fails(url)) return response.writeHead(503).end();
    incoming.on('data', (chunk) => relay.bodies.push(String(chunk)));
    const onward = (answer) => answer.pipe(response.writeHead(answer.statusCode, answer.headers));
    incoming.pipe(request(server.origin() + url, { method, headers }, onward));
  });
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void listener.close());
  return Object.assign(relay, {
    address: `chroma+http://127.0.0.1:${listener.address().port}/${nameOf(address)}?retries=0`,
  });
}

// Each process has its own keyword index, which shows what others write only when it is opened again.
describeEngine('Chroma', server, { lacks: [...NONE_HAS, 'several writers'] });

itLeavesAlone(server, async (address) => {
  await client().createCollection({ name: nameOf(address), embeddingFunction: null });
  return () => client().deleteCollection({ name: nameOf(address) });
});

it.each([1, 2, 3, 4, 5, 6])('repairs a write that is cut off at its request %i', async (cut) => {
  const address = server.newAddress();
  const relay = await relayed(address);
  const index = await opened(relay.address);
  const version = (text, vector) => ({ id: 'a', text, vector });
  await index.upsert([version('old', [1, 0]), { id: 'b', text: 'old', vector: [1, 1] }]);
  let changes = 0;
  relay.fails = (url) => /upsert|add|delete/.test(url) && ++changes >= cut;
  const written = await index.upsert([version('new', [0, 1])]).catch(() => false);
  expect(Boolean(written)).toBe(cut === 6);

  const again = await opened(address);
  const { text } = await again.get('a');
  expect(text).toBe(cut > 4 ? 'new' : 'old');
  // The filter reaches Chroma's own copy of the text, so `a` is found only if its row is of the same version.
  expect((await near(again, [1, 0], { $contains: text }))[0]).toBe('a');
  expect((await index.search(text, { method: 'bm25' })).hits[0].id).toBe('a');
});

/** Stops at a relay's `nth` change. `reached` resolves when it is there, and `release` lets it through. */
function hold(relay, nth) {
  const [reached, released] = [Promise.withResolvers(), Promise.withResolvers()];
  let changes = 0;
  relay.fails = (url) => {
    if (!/upsert|add|delete/.test(url) || ++changes !== nth) return false;
    reached.resolve();
    return released.promise;
  };
  return { reached: reached.promise, release: () => released.resolve(false) };
}

it.each(['before', 'after'])('keeps the vectors of a write when another open repairs it %s it ends', async (when) => {
  const address = server.newAddress();
  const [writer, opener] = [await relayed(address), await relayed(address)];
  const index = await opened(writer.address);
  await index.upsert([{ id: 'a', text: 'old', vector: [1, 0] }]);
  // The writer has changed the vectors and not yet the records, which the opener has read.
  const [write, repair] = [hold(writer, 4), hold(opener, 1)];
  const writing = index.upsert([{ id: 'b', text: 'new', vector: [0, 1] }]);
  await write.reached;
  const opening = opened(opener.address);
  await repair.reached;
  const steps = [
    [repair, opening],
    [write, writing],
  ];
  for (const [held, done] of when === 'before' ? steps : steps.toReversed()) {
    held.release();
    await done;
  }
  expect(await near(await opened(address), [0, 1])).toEqual(['b', 'a']);
});

it('says how to change the model of an index on an engine', async () => {
  const address = server.newAddress();
  await (await opened(address, { embedder: letterEmbedder() })).upsert([{ id: 'a', text: 'otter' }]);
  await expect(opened(address, { embedder: letterEmbedder('other') })).rejects.toMatchObject({
    code: 'MODEL_MISMATCH',
    message: expect.stringContaining('new name'),
  });
});

it('adopts a collection, reuses its vectors, pushes filters down and changes nothing', async () => {
  const address = server.newAddress();
  const theirs = await client().createCollection({ name: nameOf(address), embeddingFunction: null });
  onTestFinished(() => client().deleteCollection({ name: nameOf(address) }));
  await theirs.add({
    ids: ['phone', 'lamp', 'rope'],
    documents: ['Cordless phone KX-TG6645B', 'A desk lamp', 'Ten metres of rope'],
    embeddings: [
      [2, 0],
      [0, 1],
      [1, 1],
    ],
    metadatas: [{ price: 2, tags: ['home'] }, { price: 2.5, tags: 'home' }, { price: 9 }],
  });
  const before = await theirs.get({ include: ['documents', 'metadatas', 'embeddings'] });
  const relay = await relayed(address);
  const index = await opened(`${relay.address}&adopt`, { language: 'en' });

  expect((await index.search('kxtg6645b', { vector: [0, 1] })).hits[0].id).toBe('phone');
  expect(await near(index, [1, 0.1])).toEqual(['phone', 'rope', 'lamp']);
  expect(await near(index, [1, 0], { price: { $lt: 2.5 } })).toEqual(['phone']);
  expect(await near(index, [1, 0], { tags: 'home' })).toEqual(['phone', 'lamp']);
  expect(await near(index, [1, 0], { price: { $gt: 2 }, $contains: 'rope' })).toEqual(['rope']);
  const { where, where_document } = JSON.parse(relay.bodies.findLast((body) => body.includes('n_results')));
  expect([where, where_document]).toEqual([{ price: { $gte: 2 } }, { $contains: 'rope' }]);

  await expect(index.delete(['lamp'])).rejects.toMatchObject({ code: 'READ_ONLY' });
  await expect((await engineAt(`${address}?adopt`)).drop()).rejects.toMatchObject({ code: 'READ_ONLY' });
  expect(await theirs.get({ include: ['documents', 'metadatas', 'embeddings'] })).toEqual(before);
});
