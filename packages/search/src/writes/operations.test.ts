import { expect, it } from 'vitest';
import { HybridIndex } from '../hybrid-index.ts';

it.each([1736500000, null, {}])('refuses the fingerprint %j', async (fingerprint) => {
  const index = await HybridIndex.open();
  const update = { source: 'a.md', fingerprint, documents: [{ id: 'a', text: 'sofa' }] };
  await expect(index.replaceSources([update])).rejects.toThrow(/fingerprint of "a\.md".*string/);
  expect(await index.sources()).toEqual([]);
});
