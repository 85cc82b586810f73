import { describe, expect, it, onTestFinished } from 'vitest';
import { Random } from '../src/random.ts';

const put = (document, more = {}) => ({ type: 'put', document, textChanged: true, ...more });
const note = (id, more = {}) => ({ id, text: `about ${id}`, ...more });
const embedding = (textHash, ...vectors) => ({
  textHash,
  pieces: vectors.map((vector, i) => ({ start: i, end: i + 2, vector: Float32Array.from(vector) })),
});
const commit = (store, ...writes) => store.transaction((write) => write(writes));
const sorted = (items) => [...items].sort();

/** Every change after `since`. A store may forget a change that has been read, so no test reads one twice. */
function changesSince(store, since) {
  const changes = [];
  for (let page = store.changes(since); page.length > 0; page = store.changes(page.at(-1).revision)) {
    changes.push(...page);
  }
  return changes;
}

/** What every `Store` must do. `create` gives a new, empty store that is not yet open. */
export function describeStore(name, create) {
  async function opened() {
    const store = create();
    await store.open();
    onTestFinished(async () => {
      await store.verify();
      await store.close();
    });
    return store;
  }

  describe(`${name} as a Store`, () => {
    it('starts empty', async () => {
      const store = await opened();
      expect(store.state()).toMatchObject({ revision: 0, horizon: 0 });
      expect(store.state().settings).toEqual({});
      expect([store.changes(0), store.sources(), [...store.attributes()]]).toEqual([[], [], []]);
      expect([store.get('a'), store.embedding('a')]).toEqual([undefined, undefined]);
    });

    it('gives back every part of a document', async () => {
      const store = await opened();
      const metadata = {
        when: new Date(5),
        like: '1970-01-01T00:00:00.005Z',
        deep: [{ n: 0.1, no: null }],
        dates: [1],
      };
      const full = note('a', { title: '', metadata, source: 's', location: { headings: ['H'], line: 3 } });
      await commit(store, put(full), put({ id: 'b', text: '' }));
      expect(store.get('a')).toStrictEqual(full);
      expect(store.get('b')).toStrictEqual({ id: 'b', text: '' });
    });

    it('keeps any string exactly, and tells look-alikes apart', async () => {
      const store = await opened();
      const strings = ['a', 'A', 'a ', 'a\0', 'a\0b', '\ud800', '\udc00', '\ufffd', '\ufeffa', '😀', '1', '01', '1.0'];
      const documents = [...strings, '__proto__', "'; --"].map((s) => ({ id: s, title: s, text: s, source: s }));
      await commit(store, ...documents.flatMap((d) => [put(d), { type: 'source', source: d.id, fingerprint: d.id }]));
      expect(changesSince(store, 0).map(({ stored }) => stored.document)).toEqual(documents);
      expect(store.sources()).toHaveLength(documents.length);
      for (const { id } of documents) {
        expect(store.get(id).text).toBe(id);
        expect(store.idsOfSource(id)).toEqual([id]);
        expect(store.sources()).toContainEqual({ source: id, fingerprint: id });
      }
    });

    it('keeps an embedding until it is replaced or dropped', async () => {
      const store = await opened();
      const [first, none] = [embedding(-7, [1, 2, 3], [0.1, -0, 1e-30]), embedding(0)];
      await commit(store, put(note('a'), { embedding: first }));
      await commit(store, put(note('a', { metadata: { n: 1 } }), { textChanged: false }));
      expect(store.embedding('a')).toEqual(first);
      await commit(store, { type: 'embed', id: 'a', embedding: none });
      expect(store.embedding('a')).toEqual(none);
      expect([[...store.idsWithText(-7)], [...store.idsWithText(0)]]).toEqual([[], ['a']]);
      expect(store.hasSuppliedVectors()).toBe(false);
      await commit(store, put(note('a'), { embedding: embedding(undefined, [1, 0]) }));
      expect(store.hasSuppliedVectors()).toBe(true);
      await commit(store, put(note('a'), { embedding: null }));
      expect([store.embedding('a'), store.hasSuppliedVectors()]).toEqual([undefined, false]);
    });

    it('says when the text and the vectors last changed', async () => {
      const store = await opened();
      const revisionsAfter = async (write) => {
        const since = store.state().revision;
        await commit(store, write);
        const [{ revision, stored }] = changesSince(store, since);
        return [revision, stored?.textRevision, stored?.vectorRevision];
      };
      expect(await revisionsAfter(put(note('a'), { textChanged: false }))).toEqual([1, 1, 0]);
      expect(await revisionsAfter({ type: 'embed', id: 'a', embedding: embedding(1, [1, 2]) })).toEqual([2, 1, 2]);
      expect(await revisionsAfter(put(note('a', { metadata: {} }), { textChanged: false }))).toEqual([3, 1, 2]);
      expect(await revisionsAfter(put({ id: 'a', text: 'new' }, { embedding: null }))).toEqual([4, 4, 0]);
      expect(await revisionsAfter({ type: 'remove', id: 'a' })).toEqual([5, undefined, undefined]);
    });

    it('lists a source while it has documents or a fingerprint', async () => {
      const store = await opened();
      await commit(store, put(note('a', { source: 's' })), { type: 'source', source: 'empty', fingerprint: '' });
      expect(new Set(store.sources())).toEqual(new Set([{ source: 's' }, { source: 'empty', fingerprint: '' }]));
      await commit(store, put(note('a')), { type: 'source', source: 'empty' });
      expect([store.sources(), store.idsOfSource('s')]).toEqual([[], []]);
    });

    it('takes a revision for new settings', async () => {
      const store = await opened();
      const settings = { model: 'm', dimensions: 2, synonyms: [['a', 'b']] };
      await commit(store, { type: 'settings', settings });
      expect(store.state()).toMatchObject({ revision: 1, settings });
      expect(store.changes(0)).toEqual([]);
    });

    it('drops all embeddings, and a follower learns of it', async () => {
      const store = await opened();
      await commit(store, put(note('a'), { embedding: embedding(1, [1, 2]) }));
      const since = changesSince(store, 0).at(-1).revision;
      await commit(store, { type: 'drop-embeddings' });
      expect([store.get('a'), store.embedding('a'), [...store.idsWithText(1)]]).toEqual([note('a'), undefined, []]);
      const changes = changesSince(store, store.state().horizon > since ? 0 : since);
      expect(changes.map(({ stored }) => stored.vectorRevision)).toEqual([0]);
    });

    it('shows nothing of a transaction until it ends, or ever if it throws', async () => {
      const store = await opened();
      const failing = store.transaction(async (write) => {
        await write([put(note('a')), { type: 'settings', settings: { model: 'm' } }]);
        await write([put(note('b'))]);
        expect([store.get('a'), store.state().revision]).toEqual([undefined, 0]);
        throw new Error('second thoughts');
      });
      await expect(failing).rejects.toThrow('second thoughts');
      expect(await store.transaction(async (write) => write([put(note('c'))]).then(() => 'result'))).toBe('result');
      expect(changesSince(store, 0).map(({ id }) => id)).toEqual(['c']);
      expect(store.state().settings).toEqual({});
    });

    it('lets writes come between two steps of attributes()', async () => {
      const store = await opened();
      const ids = Array.from({ length: 700 }, (_, i) => `d${i}`);
      await commit(store, ...ids.map((id) => put(note(id, { metadata: { id } }))));
      const seen = [];
      for (const { metadata } of store.attributes()) {
        if (seen.push(metadata.id) !== 2) continue;
        await commit(store, { type: 'remove', id: 'd0' }, put(note('d1', { metadata: { id: 'd1' } })));
        expect(store.get('d0')).toBeUndefined();
      }
      expect(sorted(seen)).toEqual(sorted(ids));
    });

    it.each([1, 2, 3])('agrees with a Map, as does its follower, over random history %i', async (seed) => {
      const [store, random] = [await opened(), new Random(seed)];
      const [truth, follower] = [new Map(), new Map()];
      let since = 0;
      for (let round = 0; round < 20; round++) {
        const writes = Array.from({ length: random.pick([1, 5, 400]) }, () => {
          const id = `d${random.int(0, 400)}`;
          if (random.chance(0.3) && truth.delete(id)) return { type: 'remove', id };
          const document = { id, text: `${random.next()}`, source: `s${random.int(0, 3)}` };
          const vectors = random.chance(0.5) ? embedding(random.int(0, 3), random.vector(3)) : undefined;
          truth.set(id, { document, vectors });
          return put(document, { embedding: vectors ?? null });
        });
        await commit(store, ...writes);
        if (round < 19 && random.chance(0.3)) continue;
        for (const { id, revision, stored } of changesSince(store, since)) {
          expect(revision).toBeGreaterThan(since);
          since = revision;
          if (stored) follower.set(id, { document: stored.document, vectors: store.embedding(id) });
          else follower.delete(id);
        }
      }
      const idsWhere = (test) => sorted([...truth].flatMap(([id, row]) => (test(row) ? id : [])));
      expect(Object.fromEntries(follower)).toEqual(Object.fromEntries(truth));
      expect(sorted(Array.from(store.attributes(), ({ id }) => id))).toEqual(sorted(truth.keys()));
      expect(sorted(store.idsOfSource('s1'))).toEqual(idsWhere(({ document }) => document.source === 's1'));
      expect(sorted(store.idsWithText(2))).toEqual(idsWhere(({ vectors }) => vectors?.textHash === 2));
    });
  });
}
