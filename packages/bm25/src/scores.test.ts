import { describe, expect, test } from 'vitest';
import outside from './fixtures/outside-scores.json' with { type: 'json' };
import { found, indexOf } from './testing/search.ts';

const { k1, b, texts } = outside;

function scoresOf(variant, query) {
  const scores = texts.map(() => 0);
  for (const { id, score } of indexOf(texts, { k1, b, variant }).search(query)) scores[id] = score;
  return scores;
}

const expectClose = (ours, theirs) => expect(ours).toEqual(theirs.map((score) => expect.closeTo(score, 9)));

describe('scores equal those of other implementations', () => {
  test.each(Object.entries(outside.scores['bm25s lucene']))(
    'lucene, times the k1 + 1 that bm25s drops: %s',
    (query, theirs) => {
      expectClose(
        scoresOf('lucene', query),
        theirs.map((score) => score * (k1 + 1)),
      );
    },
  );

  test.each(Object.entries(outside.scores['rank_bm25 okapi']))('okapi: %s', (query, theirs) => {
    expectClose(scoresOf('okapi', query), theirs);
  });

  // Both libraries also pay the lower bound for words that a document lacks, so only those with every word compare.
  test.each([
    ['l', 'bm25s bm25l'],
    ['plus', 'rank_bm25 plus'],
  ])('%s', (variant, name) => {
    for (const [query, theirs] of Object.entries(outside.scores[name])) {
      const complete = (_, doc) => query.split(' ').every((word) => texts[doc].includes(word));
      expect(theirs.filter(complete)).not.toEqual([]);
      expectClose(scoresOf(variant, query).filter(complete), theirs.filter(complete));
    }
  });
});

test.each(['lucene', 'okapi', 'l', 'plus'])(
  'under %s a word in every document still scores, and a miss does not',
  (variant) => {
    const index = indexOf(['otter', 'otter otter', 'otter heron'], { variant });
    expect(index.search('otter').map(({ score }) => score > 0)).toEqual([true, true, true]);
    expect(found(index, 'heron')).toEqual([2]);
  },
);

test('stop words add no score and no length', () => {
  const [plain, padded] = [indexOf(['otter den', 'heron']), indexOf(['the otter is in a den', 'a heron'])];
  expect(padded.search('where is the otter of the den')).toEqual(plain.search('otter den'));
});

test('a stem that spells a stop word does not match the stop word', () => {
  expect(found(indexOf(['it will rain', 'a willing helper']), 'willing')).toEqual([1]);
});

test('a field of weight 2 counts as if written twice', () => {
  const weighted = indexOf([{ title: 'otter', text: 'den river' }, 'otter heron'], {
    fields: { title: { weight: 2 } },
  });
  expect(weighted.search('otter')).toEqual(indexOf(['otter otter den river', 'otter heron']).search('otter'));
});

test('an explanation adds up to the score, and shows its inputs', () => {
  const index = indexOf(['SKU-12345 copper kettle kettle', 'SKU 12345 lid', 'iron kettle']);
  for (const { score, explanation } of index.search('kettle sku-12345 copp', { explain: true, prefix: true })) {
    expect(explanation.parts.reduce((sum, { value }) => sum + value, 0)).toBeCloseTo(score, 12);
  }
  const [{ explanation }] = index.search('kettle', { explain: true });
  expect(explanation.parts).toMatchObject([{ label: 'kettle', inputs: { tf: 2, documents: 2, length: 5 } }]);
});
