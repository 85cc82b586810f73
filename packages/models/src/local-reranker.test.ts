import { expect, it, onTestFinished } from 'vitest';
import { localReranker } from './index.ts';
import reference from './testing/fixtures/reference.json' with { type: 'json' };
import { coded, gap, TEXTS, tinyFolder } from './testing/models.ts';

function rerankerOf(options = {}) {
  const reranker = localReranker({ workers: 1, onProgress() {}, ...options });
  onTestFinished(() => reranker.close());
  return reranker;
}

it(`gives the logits of ${reference.madeWith}, whichever part of a pair is too long`, async () => {
  const reranker = rerankerOf({ precision: 'float32' });
  const [short, long] = [TEXTS[0], TEXTS.at(-1)];
  expect(gap(await reranker.score(short, TEXTS.filter(Boolean)), reference.reranker.short)).toBeLessThan(1e-3);
  expect(gap(await reranker.score(long, [short, long]), reference.reranker.long)).toBeLessThan(1e-3);
});

it('puts the answer above a text that only shares its words', async () => {
  const reranker = rerankerOf();
  const [mention, answer] = await reranker.score('How many people live in Berlin?', [
    'Many people say that live music is best in Berlin.',
    'Berlin has a population of 3.7 million.',
  ]);
  expect(answer).toBeGreaterThan(mention);
  expect(await reranker.score('anything', [])).toEqual([]);
});

it('refuses an embedding model', async () => {
  await expect(rerankerOf({ model: tinyFolder() }).score('a', ['b'])).rejects.toMatchObject(coded('UNSUPPORTED'));
});
