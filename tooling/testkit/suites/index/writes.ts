import { describe, expect, it } from 'vitest';
import { Random } from '../../src/random.ts';
import { found, letterEmbedder, listed, prose, SHOP } from './samples.ts';

const embedder = letterEmbedder();
const nothing = { added: 0, updated: 0, unchanged: 0, removed: 0, embedded: 0 };

export function describeWrites({ fresh, oracle, lacks, durable }) {
  describe('writes', () => {
    it('gives back any document as it was given', async () => {
      const ids = ['a b', 'A b', '../x?y#z', '__proto__', 'settings', '😀', '\uffff', 'x'.repeat(1024)];
      const metadata = {
        at: new Date(5),
        deep: { list: [1, null, { 'a.b': 'é' }] },
        empty: [],
        huge: 1e300,
        nul: '\0',
      };
      const documents = ids.map((id) => ({ id, text: `"${id}"\n\0`, metadata, source: id, location: { line: 3 } }));
      const { index } = await fresh([...documents, { id: 'empty', text: '' }], { embedder });
      for (const document of documents) expect(await index.get(document.id)).toEqual(document);
      expect(await index.get('absent')).toBeUndefined();
      const all = [...documents.map(({ id }) => id), 'empty'].sort();
      expect(await listed(index)).toEqual(all);
      expect((await index.list({ cursor: all[2], limit: 3 })).documents.map(({ id }) => id)).toEqual(all.slice(3, 6));
    });

    it('is ordinary when empty, and when emptied', async () => {
      const { index } = await fresh([], { embedder });
      expect(await found(index, 'cordless phone')).toEqual([]);
      await index.upsert(SHOP);
      await index.delete(SHOP.map(({ id }) => id));
      expect(await found(index, 'cordless phone')).toEqual([]);
      expect(await index.status()).toMatchObject({ documents: 0, embedded: 0 });
    });

    it('counts what changed, and embeds no text twice', async () => {
      const { index } = await fresh([], { embedder });
      const [a, b] = SHOP;
      expect(await index.upsert([a, b])).toEqual({ ...nothing, added: 2, embedded: 2 });
      const changed = [a, { ...b, metadata: { sold: true } }, { ...a, id: 'twin' }];
      expect(await index.upsert(changed)).toEqual({ ...nothing, added: 1, updated: 1, unchanged: 1 });
      expect(await index.patch(b.id, { sold: null, stock: 2 })).toEqual({ ...nothing, updated: 1 });
      expect(await found(index, 'phone', { method: 'vector', filter: { stock: 2 } })).toEqual([b.id]);
      expect(await found(index, 'phone', { method: 'vector', filter: { sold: true } })).toEqual([]);
      expect(await index.deleteWhere({ stock: 2 })).toEqual({ ...nothing, removed: 1 });
      expect(await index.delete([a.id, 'absent'])).toEqual({ ...nothing, removed: 1 });
      expect(await listed(index)).toEqual(['twin']);
    });

    it('changes nothing when one document is wrong', async () => {
      const { index } = await fresh([{ id: 'a', text: 'kettle', vector: [1, 0] }]);
      const batch = [...prose(300), { id: 'c', text: 'lid', vector: [1, 0, 0] }];
      await expect(index.upsert(batch)).rejects.toMatchObject({ code: 'DIMENSION_MISMATCH' });
      await expect(index.upsert(SHOP, { signal: AbortSignal.abort() })).rejects.toMatchObject({ name: 'AbortError' });
      expect(await listed(index)).toEqual(['a']);
    });

    it('takes and lists more than one request holds', async () => {
      const documents = Array.from({ length: 1100 }, (_, i) => ({ id: `n${i}`, text: 'lid', vector: [1, i, i % 7] }));
      const { index } = await fresh(documents);
      expect(await listed(index)).toEqual(documents.map(({ id }) => id).sort());
      expect(await index.deleteWhere({ $id: { $ne: 'n7' } })).toMatchObject({ removed: 1099 });
    });

    it('replaces a source, and marks its fingerprint once it loses a document', async () => {
      const { index } = await fresh([], { embedder });
      await index.replaceSources([{ source: 'shop', fingerprint: 'v1', documents: SHOP }]);
      const update = { source: 'shop', fingerprint: 'v2', documents: SHOP.slice(0, 2) };
      expect(await index.replaceSources([update])).toEqual({ ...nothing, unchanged: 2, removed: SHOP.length - 2 });
      expect(await index.sources()).toEqual([{ source: 'shop', fingerprint: 'v2' }]);
      await index.delete([SHOP[0].id]);
      expect(await index.sources()).toEqual([{ source: 'shop', fingerprint: 'stale:v2' }]);
      await index.delete([SHOP[1].id]);
      expect(await index.sources()).toEqual([{ source: 'shop', fingerprint: 'stale:v2' }]);
      await index.replaceSources([update]);
      await index.replaceSource('shop', []);
      expect(await index.sources()).toEqual([]);
    });

    it('embeds later when asked to', async () => {
      const { index } = await fresh(SHOP, { embedder, embedding: 'manual' });
      expect(await index.search('error code 502')).toMatchObject({ embedded: { done: 0, total: SHOP.length } });
      expect(await index.embedPending()).toBe(SHOP.length);
      expect(await found(index, 'lemon vitamin', { method: 'vector', limit: 1 })).toEqual(['vitamin-c']);
    });

    it('ranks as a fresh index does after any history', async () => {
      const random = new Random(7);
      const { index } = await fresh([], { embedder });
      const live = new Map();
      for (let round = 0; round < 4; round++) {
        const added = prose(30, round).filter(() => random.int(0, 1));
        const removed = [...live.keys()].filter(() => random.int(0, 3) === 0);
        await index.delete(removed);
        await index.upsert(added);
        for (const id of removed) live.delete(id);
        for (const document of added) live.set(document.id, document);
      }
      const reference = await oracle([...live.values()], { embedder });
      for (const method of ['bm25', 'vector']) {
        const options = { method, limit: 30 };
        expect(await found(index, 'iron lid', options)).toEqual(await found(reference, 'iron lid', options));
      }
    });

    it('is copied in and out with its vectors, settings and fingerprints', async () => {
      const first = await oracle([{ id: 'own', text: 'x', vector: await embedder.embedQuery('otter') }], {
        embedder,
        language: 'de',
      });
      await first.replaceSources([{ source: 'prose', fingerprint: 'v1', documents: prose(20) }]);
      const [{ index }, last] = [await fresh(), await oracle([])];
      expect(await first.copyTo(index)).toEqual({ ...nothing, added: 21 });
      expect(await first.copyTo(index)).toEqual({ ...nothing, unchanged: 21 });
      await index.copyTo(last);
      expect(await last.copyTo(first)).toEqual({ ...nothing, unchanged: 21 });
      expect([await last.status(), await last.sources()]).toEqual([await first.status(), await first.sources()]);
      await first.replaceSources([{ source: 'prose', fingerprint: 'v2', documents: prose(20).slice(1) }]);
      await first.copyTo(index);
      expect(await index.sources()).toEqual([{ source: 'prose', fingerprint: 'stale:v2' }]);
      const other = await oracle(SHOP, { embedder: letterEmbedder('other') });
      await expect(other.copyTo(index)).rejects.toMatchObject({ code: 'MODEL_MISMATCH' });
    });

    it.runIf(durable)('keeps documents and settings, and refuses another model', async () => {
      const { index, open } = await fresh(SHOP, { embedder, synonyms: [['couch', 'sofa']] });
      await index.close();
      await expect(open({ embedder: letterEmbedder('other') })).rejects.toMatchObject({ code: 'MODEL_MISMATCH' });
      const again = await open({ embedder });
      expect(await found(again, 'couch', { method: 'bm25' })).toEqual(['tokyo']);
      expect(await again.upsert(SHOP)).toEqual({ ...nothing, unchanged: SHOP.length });
    });

    it.runIf(durable && !lacks.includes('several writers'))('shows what another process writes', async () => {
      const { index, open } = await fresh([], { embedder });
      const other = await open();
      await Promise.all([index.upsert(SHOP.slice(0, 5)), other.upsert(SHOP.slice(5))]);
      expect(await found(index, 'lemon vitamin', { limit: 1 })).toEqual(['vitamin-c']);
      expect(await found(other, 'error code 502', { limit: 1 })).toEqual(['gateway']);
    });
  });
}
