import { describe, expect, it } from 'vitest';
import { found, idsOf, letterEmbedder, prose, SHOP } from './samples.ts';

const embedder = letterEmbedder();

const QUERIES = `KX-TG6645B|kxtg6645b|KX TG6645B|cordless KX-TG6645B phone|KX-TG6645X|error code 502|upstream servers
  |max_connections|getUserName|wifi network|well-known|vitamin A|to be or not to be|東京|creme brulee|nothing here`.split(
  /\s*\|/,
);

/** Scores may differ in their last digits, since vectors are held as 32-bit floats. */
const near = (hits) => hits.map(({ id, score }) => ({ id, score: expect.closeTo(score, 3) }));
const bare = (hits) => hits.map(({ id, score }) => ({ id, score }));

export function describeSearches({ fresh, oracle, sameOrRefused }) {
  const both = async (documents, options) => [
    (await fresh(documents, options)).index,
    await oracle(documents, options),
  ];

  async function expectAlike([index, reference], query, options) {
    const [got, wanted] = [await index.search(query, options), await reference.search(query, options)];
    expect(bare(got.hits), `${query} ${JSON.stringify(options)}`).toEqual(near(wanted.hits));
    expect([got.route, got.weak, got.degraded]).toEqual([wanted.route, wanted.weak, undefined]);
  }

  describe('searches', () => {
    it('routes, scores and guarantees identifiers as the built-in index does', async () => {
      const pair = await both(SHOP, { embedder });
      for (const query of QUERIES) {
        for (const method of ['bm25', 'auto']) await expectAlike(pair, query, { method });
      }
      expect((await found(pair[0], 'kxtg6645b')).slice(0, 2).sort()).toEqual(['battery', 'phone']);
    });

    it('finds a long identifier inside a longer one', async () => {
      const uuid = '3f2b8c1e-7a4d-4e9b-9c55-0d1e2f3a4b5c';
      const shuffled = uuid.split('-').reverse().join('-');
      const links = [uuid, shuffled].map((code, i) => ({
        id: `link${i}`,
        text: `See https://shop.test/o/${code}/view`,
      }));
      const { index } = await fresh([...SHOP, ...links], { embedder });
      const { hits, route } = await index.search(uuid);
      expect([hits[0].id, route.identifiers[0].guaranteed]).toEqual(['link0', true]);
    });

    it('scores prose by every method and formula, with weighted fields and synonyms', async () => {
      const settings = { fields: { title: { weight: 2.5 } }, synonyms: [['boat', 'ferry', 'sailing']] };
      const pair = await both(prose(80), { embedder, ...settings });
      const variants = [
        ...['bm25', 'vector', 'hybrid', 'auto'].map((method) => ({ method })),
        { method: 'bm25', match: 'all' },
        { k1: 0.9, b: 0.4 },
        { fusion: { type: 'rrf' } },
        { diversity: 0.5, filter: { team: 'web' } },
        { groupBy: 'team', boosts: [{ type: 'popularity', field: 'size', pivot: 10 }] },
      ];
      for (const options of variants) {
        for (const query of ['iron kettle on the stove', 'boat otter']) await expectAlike(pair, query, options);
      }
    });

    it('finds a synonym of several words only where they are in a row', async () => {
      const { index } = await fresh(SHOP, {
        synonyms: [{ from: 'voicemail', to: ['answering machine', 'server upstream'] }],
      });
      expect(await found(index, 'voicemail')).toEqual(['phone']);
    });

    it('takes whole values of a field of codes as identifiers', async () => {
      const documents = prose(10).map((one, i) => ({ ...one, metadata: { sku: i === 4 ? 'Blue Otter' : `AB-${i}0` } }));
      const pair = await both(documents, { embedder, fields: { 'metadata.sku': { identifier: true, embed: false } } });
      for (const query of ['blue otter', 'ab30']) await expectAlike(pair, query);
    });

    it('pages without gaps or repeats, past the fused candidates', async () => {
      const { index } = await fresh(prose(300), { embedder });
      for (const method of ['bm25', 'vector', 'auto']) {
        const whole = await found(index, 'copper iron lid', { method, limit: 240 });
        const pages = [0, 80, 160].map((offset) => found(index, 'copper iron lid', { method, offset, limit: 80 }));
        expect((await Promise.all(pages)).flat()).toEqual(whole);
        expect(new Set(whole).size).toBe(240);
      }
      expect(await found(index, 'lid', { method: 'vector', filter: { size: { $lt: 3 } }, limit: 8 })).toHaveLength(3);
    });

    it('finds a long document once, by its last piece, and explains and highlights it', async () => {
      const long = { id: 'long', text: `${'Barley grows in the meadow. '.repeat(30)}\nZebras graze quietly.` };
      const pair = await both([...SHOP, long], { embedder });
      const options = { explain: true, highlight: true, passages: 1 };
      const [{ hits }, wanted] = await Promise.all(pair.map((index) => index.search('zebras graze', options)));
      expect(idsOf({ hits })).toEqual(idsOf(wanted));
      const { id, highlights, passages } = wanted.hits[0];
      expect(hits[0]).toMatchObject({ id, highlights, passages });
      expect(hits[0].explanation.parts.reduce((sum, { value }) => sum + value, 0)).toBeCloseTo(hits[0].score);
      expect(idsOf(await pair[0].similar('phone'))).toEqual(idsOf(await pair[1].similar('phone')));
    });

    it('searches supplied vectors, where zeros are near nothing', async () => {
      const vectors = { zero: [0, 0], east: [5, 0], north: [0, 0.1], west: [-1, 0.1] };
      const pair = await both(Object.entries(vectors).map(([id, vector]) => ({ id, text: id, vector })));
      for (const vector of [
        [3, 1],
        [0, 0],
      ])
        await expectAlike(pair, '', { vector });
    });

    it('ranks within a scope as if there were nothing else', async () => {
      const documents = prose(60);
      const web = (await fresh(documents, { embedder })).index.scope({ team: 'web' });
      const alone = await oracle(
        documents.filter(({ metadata }) => metadata.team === 'web'),
        { embedder },
      );
      await expectAlike([web, alone], 'iron kettle river');
      expect(await web.get('p1')).toBeUndefined();
      await expect(web.upsert([{ ...documents[0], id: 'p1' }])).rejects.toMatchObject({ code: 'OUT_OF_SCOPE' });
    });

    it('gives each further feature, or refuses it by name', async () => {
      const pair = await both(prose(40), { embedder });
      const features = {
        syntax: ['"copper iron" -lid', { syntax: true }],
        prefix: ['ket', { prefix: true }],
        typos: ['kettel', { typos: true }],
        fields: ['iron', { fields: ['title'] }],
        exact: ['iron', { exact: true }],
        recall: ['iron', { recall: 1 }],
        facets: ['iron', { facets: ['team'] }],
        count: ['iron', { count: true }],
        sort: ['iron', { sort: { field: 'size', order: 'desc' } }],
        browsing: ['', { filter: { team: 'web' }, count: true, facets: [{ field: 'size', ranges: [{ to: 9 }] }] }],
      };
      for (const [feature, [query, options]] of Object.entries(features)) {
        await sameOrRefused(feature, pair, async (index) => {
          const result = await index.search(query, options);
          return [idsOf(result), result.count, result.facets];
        });
      }
      await sameOrRefused('complete', pair, (index) => index.complete('ket'));
      await sameOrRefused('check', pair, (index) => index.check());
      await sameOrRefused('language', pair, async (index) => {
        await index.configure({ language: 'de' });
        const hits = await found(index, 'the kettles');
        expect(hits).not.toEqual([]);
        return hits;
      });
    });
  });
}
