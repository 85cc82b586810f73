import { Random } from '@hybrid/testkit';
import { expect, it } from 'vitest';
import { IdTable } from './id-table.ts';
import { byScore } from './order.ts';
import { TopK } from './top-k.ts';

const random = new Random(1);
const ids = new IdTable();
const docs = random.shuffled([...Array(40).keys()]).map((n) => ids.add(`d${n}`));

it.each([0, 1, 2, 7, 40, 50])('keeps the %i that a full sort would, with ties by id', (limit) => {
  for (let round = 0; round < 50; round++) {
    const top = new TopK(limit, ids);
    const hits = random.shuffled(docs).map((doc) => {
      const score = random.int(-3, 3);
      top.offer(doc, score);
      return { id: ids.idOf(doc), score };
    });
    expect(ids.named(top.drain())).toEqual(hits.sort(byScore).slice(0, limit));
  }
});

it.each([0, 1, 7, 50])('keeps %i by their best scores when documents are offered again', (limit) => {
  for (let round = 0; round < 50; round++) {
    const [top, best] = [new TopK(limit, ids), new Map()];
    for (let offer = 0; offer < 100; offer++) {
      const [doc, score] = [random.pick(docs), random.int(0, 20)];
      top.offerAgain(doc, score);
      best.set(doc, Math.max(score, best.get(doc) ?? 0));
    }
    const hits = [...best].map(([doc, score]) => ({ id: ids.idOf(doc), score }));
    expect(ids.named(top.drain())).toEqual(hits.sort(byScore).slice(0, limit));
  }
});
