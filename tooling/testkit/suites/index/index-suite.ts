import { describe, expect, onTestFinished } from 'vitest';
import { describeFilters } from './filters.ts';
import { describeSearches } from './searches.ts';
import { describeWrites } from './writes.ts';

/**
 * What a `HybridIndex` must do wherever it lives. `place` makes a new, empty place, and returns a function that gives
 * the options of `open` for it. `lacks` names the features that must be refused there. An index in memory is the oracle.
 */
export function describeIndex(name, { HybridIndex, place, lacks = [], durable = true }) {
  async function fresh(documents = [], options = {}) {
    const where = await place();
    const open = async (more = options) => {
      const index = await HybridIndex.open({ ...(await where()), ...more });
      onTestFinished(() => index.close());
      return index;
    };
    const index = await open();
    await index.upsert(documents);
    return { index, open };
  }

  async function oracle(documents, options = {}) {
    const index = await HybridIndex.open(options);
    await index.upsert(documents);
    return index;
  }

  /** `ask` must give the oracle's answer, or if the feature is lacking be refused by its name. */
  async function sameOrRefused(feature, [index, reference], ask) {
    if (!lacks.includes(feature)) return expect(await ask(index)).toEqual(await ask(reference));
    await expect(ask(index)).rejects.toMatchObject({ code: 'UNSUPPORTED', message: expect.stringContaining(feature) });
  }

  const kit = { fresh, oracle, sameOrRefused, lacks, durable };
  describe(`an index on ${name}`, () => {
    describeWrites(kit);
    describeSearches(kit);
    describeFilters(kit);
  });
}

export { letterEmbedder, prose } from './samples.ts';
