import { statSync } from 'node:fs';
import { Random } from '@hybrid/testkit';
import { expect, it } from 'vitest';
import { idsFound, indexAt } from './testing/indexes.ts';
import { scratchPath } from './testing/stores.ts';

const [COUNT, BATCH] = [400_000, 10_000];

const vectorOf = (n) => new Random(Math.imul(n, 0x9e3779b1)).vector(384);
const documentOf = (n) => ({ id: `d${n}`, text: `item${n} of group${n % 997}`, metadata: { n }, vector: vectorOf(n) });

// It takes minutes and most of a gigabyte of disk.
it.runIf(process.env.HYBRID_LARGE)(
  'saves and loads 400,000 documents with vectors',
  { timeout: 1_800_000 },
  async () => {
    const path = scratchPath();
    const writer = await indexAt(path, { embedder: undefined });
    for (let start = 0; start < COUNT; start += BATCH) {
      await writer.upsert(Array.from({ length: BATCH }, (_, i) => documentOf(start + i)));
    }
    await writer.close();
    expect(statSync(path).size).toBeGreaterThan(2 ** 29);

    const index = await indexAt(path, { embedder: undefined });
    expect(await index.status()).toMatchObject({ documents: COUNT, embedded: COUNT });
    for (const n of [0, 123_456, COUNT - 1]) {
      expect(await idsFound(index, `item${n}`, { method: 'bm25', limit: 1 })).toEqual([`d${n}`]);
      expect(await idsFound(index, '', { method: 'vector', vector: vectorOf(n), limit: 1 })).toEqual([`d${n}`]);
    }
    await index.check();
  },
);
