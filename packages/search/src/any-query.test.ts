import { Random } from '@hybrid/testkit';
import { expect, test } from 'vitest';
import { HybridIndex } from './index.ts';
import { wordEmbedder } from './testing/embedders.ts';

const ROUNDS = Number(process.env.HYBRID_QUERY_ROUNDS ?? 2000);

const PIECES = [
  ...'kettle kettles ketle copper the not __proto__ constructor useEffect KX TG6645B 502 3.10 v2 C++ .NET'.split(' '),
  ...'東京 ｶﾞ 한국어 น้ำ İ ß ﬁ é e\u0301 👩‍👩‍👧 \ud800 \udc00 \0 \u200d \u00ad \u202e'.split(' '),
  ...'"""+-+-*_./:@\\&\',()[]#$“”',
  ...'          \n\t',
];

const textOf = (random, most) => Array.from({ length: random.int(0, most) }, () => random.pick(PIECES)).join('');

test('any text is a query, under any options, and its spans lie in the text', async () => {
  const random = new Random(1);
  const synonyms = [['kettle', 'tea pot'], { from: 'copper kettle', to: ['502'] }];
  const index = await HybridIndex.open({ embedder: wordEmbedder(), synonyms });
  await index.upsert(Array.from({ length: 150 }, (_, i) => ({ id: `d${i}`, text: `a ${textOf(random, 40)}` })));

  let answered = 0;
  for (let round = 0; round < ROUNDS; round++) {
    const query = textOf(random, 12);
    const flags = ['syntax', 'prefix', 'typos', 'count', 'explain'].map((name) => [name, random.chance(0.4)]);
    const [method, match] = [random.pick(['auto', 'bm25', 'hybrid']), random.pick(['any', 'all'])];
    const options = { ...Object.fromEntries(flags), method, match, highlight: true, passages: 1 };
    const { hits } = await index.search(query, options);
    await index.complete(query);

    const faulty = hits.filter(({ score, document, highlights, passages }, rank) => {
      const outside = ({ start, end }) => !(start >= 0 && start < end && end <= document.text.length);
      const misplaced = !Number.isFinite(score) || score > hits[rank - 1]?.score;
      return misplaced || [...(highlights.text ?? []), ...passages].some(outside);
    });
    expect(faulty, JSON.stringify([query, options])).toEqual([]);
    expect(new Set(hits.map(({ id }) => id)).size).toBe(hits.length);
    if (hits.length > 0) answered++;
  }
  expect(answered).toBeGreaterThan(ROUNDS / 2);
});
