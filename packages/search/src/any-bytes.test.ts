import { Bm25Index, InvertedIndex } from '@hybrid/bm25';
import { ByteReader, ByteWriter, IdTable } from '@hybrid/core';
import { Random } from '@hybrid/testkit';
import { VectorIndex } from '@hybrid/vectors';
import { expect, test } from 'vitest';
import { HybridIndex } from './index.ts';
import { mangled } from './testing/mangle.ts';

const EFFORT = Number(process.env.HYBRID_BYTES_EFFORT ?? 1);

const WORDS = 'the kettle kettles copper lid KX-TG6645B useEffect wi-fi 502 crème 图书馆 running'.split(' ');
const QUERIES = ['copper kettles', '"the lid" -502', 'kx tg6645b', 'ketle runn', '图书'];
const LOOSELY = { syntax: true, prefix: true, typos: true };

function documents(count, dimensions) {
  const random = new Random(count);
  const words = (most) => Array.from({ length: random.int(1, most) }, () => random.pick(WORDS)).join(' ');
  return Array.from({ length: count }, (_, i) => ({
    id: `d${i}`,
    title: words(2),
    text: words(9),
    metadata: { n: i % 3, at: new Date(i) },
    ...(dimensions && { vector: random.vector(dimensions) }),
  }));
}

function expectHits(hits) {
  expect(hits.filter(({ id, score }) => typeof id !== 'string' || Number.isNaN(score))).toEqual([]);
}

/** Bytes are either refused as they load, or give an index that can be searched, changed and saved. */
async function fuzz(bytes, rounds, load, use) {
  const outcomes = new Set();
  for (let seed = 0; seed < rounds * EFFORT; seed++) {
    const loaded = await Promise.try(load, mangled(bytes, new Random(seed))).catch((error) => error);
    const refused = loaded instanceof Error;
    if (refused) expect(loaded.name, `seed ${seed}: ${loaded.stack}`).toBe('HybridError');
    else await expect(Promise.try(use, loaded), `seed ${seed}`).resolves.toBeUndefined();
    outcomes.add(refused ? loaded.code : 'works');
  }
  expect([...outcomes]).toEqual(expect.arrayContaining(['works', 'DAMAGED']));
}

test('Bm25Index survives any bytes with a good checksum', async () => {
  const saved = new Bm25Index({ store: ['text', 'metadata'], synonyms: [['pot', 'kettle']] });
  saved.upsert(documents(12));
  await fuzz(saved.save(), 600, Bm25Index.load, (index) => {
    for (const query of QUERIES) expectHits(index.search(query, { ...LOOSELY, explain: true }));
    index.complete('ke');
    index.upsert([{ id: 'd1', text: 'iron kettle' }]);
    index.delete(['d2']);
    expectHits(Bm25Index.load(index.save()).search('iron kettle'));
  });
});

test('so do saved segments', async () => {
  const [format, writer, table] = [{ kind: 'TEST', version: 1 }, new ByteWriter(), new IdTable()];
  const saved = new InvertedIndex(table);
  for (const document of [...documents(20), { id: 'last', text: 'teapot' }]) {
    table.add(document.id);
    saved.add(document);
    if (table.size % 10 === 0) saved.reader();
  }
  for (const part of [saved, table]) part.remove(3);
  for (const part of [table, saved]) part.save(writer);
  const load = (bytes) => {
    const reader = new ByteReader(bytes, format);
    const ids = IdTable.load(reader);
    return { ids, index: InvertedIndex.load(reader, ids) };
  };
  await fuzz(writer.finish(format), 1000, load, ({ ids, index }) => {
    const search = (query) => ids.named(index.reader().search(index.reader().parse(query, LOOSELY), 10));
    expectHits(QUERIES.flatMap(search));
    ids.add('new');
    index.add({ id: 'new', text: 'iron kettle' });
    for (const part of [index, ids]) part.remove(ids.live.toArray()[0]);
    index.renumber(ids.compact());
    expectHits(search('iron kettle'));
    index.optimize();
    expectHits(search('iron kettle'));
  });
});

test.each([
  ['as floats', 12, 6, 400],
  ['with codes', 70, 8192, 60],
  ['with signs', 8200, 128, 40],
])('so does VectorIndex, %s', async (_, count, dimensions, rounds) => {
  const saved = new VectorIndex({ dimensions });
  saved.upsert(documents(count, dimensions));
  await fuzz(saved.save(), rounds, VectorIndex.load, (index) => {
    const vector = new Random(1).vector(index.dimensions);
    index.upsert([{ id: 'd1', vector }]);
    index.delete(['d2']);
    for (const options of [{}, { exact: true }, { filter: ['d3'] }]) expectHits(index.search(vector, options));
    index.save();
  });
});

test('so does HybridIndex', async () => {
  const saved = await HybridIndex.open({
    synonyms: [['pot', 'kettle']],
    fields: { title: { weight: 2 }, text: {} },
    ranking: { k1: 1 },
  });
  await saved.upsert(documents(3, 4).map((document) => ({ ...document, source: 'a.md', location: { line: 1 } })));
  await fuzz(await saved.save(), 600, HybridIndex.load, async (index) => {
    const { dimensions = 4 } = (await index.status()).settings;
    const vector = new Random(1).vector(dimensions);
    const options = { vector, highlight: true, facets: ['n'], filter: { n: { $lt: 2 } } };
    expectHits((await index.search('copper kettles', options)).hits);
    await index.upsert([{ id: 'd1', text: 'iron kettle', vector }]);
    await index.delete(['d2']);
    expect((await index.search('iron', { method: 'bm25' })).hits.length).toBeLessThan(4);
    await index.save();
    await index.close();
  });
});
