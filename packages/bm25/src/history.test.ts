import { IdTable } from '@hybrid/core';
import { Random } from '@hybrid/testkit';
import { expect, test } from 'vitest';
import { Bm25Index, InvertedIndex } from './index.ts';

const CONSONANTS = 'bcfgkmpvxz';
/** Words that no stemmer or stop list touches. */
const WORDS = Array.from(
  { length: 400 },
  (_, i) => `q${[...String(i)].map((digit) => `o${CONSONANTS[digit]}`).join('')}`,
);

const wordsOf = (random, most) => Array.from({ length: random.int(0, most) }, () => random.pickSkewed(WORDS)).join(' ');
const split = (text) => text.split(' ').filter(Boolean);

/** BM25F straight from the definition. */
function naive(documents, query, { k1 = 1.5, b = 0.75, title = 1, text = 1, keep = () => true }) {
  const rows = documents.map((document) => ({ ...document, title: split(document.title), text: split(document.text) }));
  const weigh = (row, count) => title * count(row.title) + text * count(row.text);
  const average = rows.reduce((sum, row) => sum + weigh(row, (words) => words.length), 0) / rows.length;
  const scores = new Map();
  for (const word of split(query)) {
    const holders = rows.filter((row) => row.title.includes(word) || row.text.includes(word));
    const idf = Math.log(1 + (rows.length - holders.length + 0.5) / (holders.length + 0.5));
    for (const row of holders.filter(keep)) {
      const tf = weigh(row, (words) => words.filter((each) => each === word).length);
      const norm = k1 * (1 - b + (b * weigh(row, (words) => words.length)) / average);
      if (tf > 0) scores.set(row.id, (scores.get(row.id) ?? 0) + (idf * tf * (k1 + 1)) / (tf + norm));
    }
  }
  return Array.from(scores, ([id, score]) => ({ id, score })).sort((x, y) =>
    Math.abs(x.score - y.score) > 1e-11 ? y.score - x.score : x.id < y.id ? -1 : 1,
  );
}

/** Sums that are equal on paper may differ in their last bit, so the order within such a tie is not compared. */
function expectSame(hits, expected, limit) {
  expect(hits.map(({ score }) => score)).toEqual(expected.slice(0, limit).map(({ score }) => expect.closeTo(score, 9)));
  const truth = new Map(expected.map(({ id, score }) => [id, score]));
  for (const { id, score } of hits) expect(truth.get(id)).toBeCloseTo(score, 9);
  expect(hits).toEqual(hits.toSorted((x, y) => y.score - x.score || (x.id < y.id ? -1 : 1)));
}

function change(random, index, live, size) {
  const id = () => `d${random.int(0, size)}`;
  const count = random.chance(0.3) ? random.int(1, size) : random.int(1, 3);
  if (random.chance(0.3)) {
    const ids = random.chance(0.1) ? [...live.keys()] : Array.from({ length: count }, id);
    index.delete(ids);
    for (const each of ids) live.delete(each);
  } else {
    const longest = random.pick([4, 30, 120]);
    const batch = Array.from({ length: count }, () => ({
      id: id(),
      title: wordsOf(random, 3),
      text: wordsOf(random, longest),
    }));
    index.upsert(batch);
    for (const document of batch) live.set(document.id, document);
  }
}

test.each([1, 2, 3, 4])('any history gives the hits of a naive scorer and of a fresh index (seed %i)', (seed) => {
  const random = new Random(seed);
  const options = { fields: { title: { weight: seed % 2 ? 1 : 2.5 } } };
  let index = new Bm25Index(options);
  const live = new Map();
  for (let round = 0; round < 30; round++) {
    change(random, index, live, 700);
    if (random.chance(0.1)) index.optimize();
    if (random.chance(0.1)) index = Bm25Index.load(index.save());
    const fresh = new Bm25Index(options);
    fresh.upsert(random.shuffled([...live.values()]));
    for (let i = 0; i < 4; i++) {
      const [query, limit] = [wordsOf(random, random.pick([2, 6, 40])), random.pick([1, 10, 100])];
      const tuned = random.pick([{}, { k1: 0.3, b: 1 }, { k1: 3, b: 0 }, { k1: 0 }]);
      const fields = random.pick([undefined, undefined, { title: 1 }, { title: 8, text: 0.5 }]);
      const hits = index.search(query, { limit, ...tuned, fields });
      const weights = fields ? { text: 0, ...fields } : { title: options.fields.title.weight };
      expectSame(hits, naive([...live.values()], query, { ...tuned, ...weights }), limit);
      expect(hits).toEqual(fresh.search(query, { limit, ...tuned, fields }));
      const guessing = { prefix: random.chance(0.5), typos: true };
      expect(index.search(query.slice(0, -1), guessing)).toEqual(fresh.search(query.slice(0, -1), guessing));
      expect(index.complete(query.slice(0, -2))).toEqual(fresh.complete(query.slice(0, -2)));
    }
  }
});

test('phrases, signs and all-words matching agree with a naive check', () => {
  const random = new Random(5);
  const [index, live] = [new Bm25Index(), new Map()];
  for (let round = 0; round < 60; round++) {
    change(random, index, live, 300);
    const [x, y, z] = [0, 1, 2].map(() => random.pickSkewed(WORDS.slice(0, 30)));
    const has = (row, phrase) => [row.title, row.text].some((words) => ` ${words.join(' ')} `.includes(` ${phrase} `));
    for (const [query, scored, keep, options] of [
      [`"${x} ${y}" ${z}`, `${x} ${y} ${z}`, (row) => has(row, `${x} ${y}`)],
      [`+${x} ${y} -${z}`, `${x} ${y}`, (row) => has(row, x) && !has(row, z)],
      [`${x} -"${y} ${z}"`, x, (row) => !has(row, `${y} ${z}`)],
      [`${x} ${y} ${z}`, `${x} ${y} ${z}`, (row) => [x, y, z].every((word) => has(row, word)), { match: 'all' }],
    ]) {
      expectSame(index.search(query, { syntax: true, ...options }), naive([...live.values()], scored, { keep }), 10);
    }
  }
});

test('filters, scopes and merges in steps agree with a naive scorer', () => {
  const random = new Random(6);
  const ids = new IdTable();
  const [index, live] = [new InvertedIndex(ids), new Map()];
  for (let round = 0; round < 14; round++) {
    for (let i = random.pick([1, 40, 1500]); i > 0; i--) {
      const document = { id: `d${random.int(0, 4000)}`, title: '', text: wordsOf(random, 150) };
      const doc = ids.numberOf(document.id);
      if (doc !== undefined) for (const part of [index, ids]) part.remove(doc);
      ids.add(document.id);
      index.add(document);
      live.set(document.id, document);
    }
    // Some merges are left half done while the documents change.
    for (let steps = random.int(0, 3); steps > 0; steps--) index.maintain();
    if (ids.wasteful) index.renumber(ids.compact());
    const [share, chosen] = [random.pick([0.002, 0.1, 0.9]), ids.live.clone()];
    for (const doc of chosen.toArray()) if (!random.chance(share)) chosen.delete(doc);
    const keep = ({ id }) => chosen.has(ids.numberOf(id));
    const query = wordsOf(random, 5);
    const [whole, scoped] = [index.reader(), index.reader(chosen)];
    expectSame(ids.named(whole.search(whole.parse(query), 10, chosen)), naive([...live.values()], query, { keep }), 10);
    expectSame(
      ids.named(scoped.search(scoped.parse(query), 10)),
      naive([...live.values()].filter(keep), query, {}),
      10,
    );
  }
});

test('a word repeated past what a posting can hold splits segments, and loses no document', () => {
  const index = new Bm25Index();
  index.upsert([{ id: 'loud', text: 'qob '.repeat(70_000) }]);
  index.upsert(Array.from({ length: 40_000 }, (_, i) => ({ id: `d${i}`, text: i % 10_000 ? 'qoc' : 'qof' })));
  index.optimize();
  expect(index.search('qof qob').map(({ id }) => id)).toEqual(['loud', 'd0', 'd10000', 'd20000', 'd30000']);
});

test('the words of removed documents are dropped, and never saved', () => {
  const index = new Bm25Index();
  for (let round = 0; round < 30; round++) {
    index.upsert(Array.from({ length: 200 }, (_, i) => ({ id: `d${i}`, text: `kettle secret${round}x${i}` })));
  }
  expect(index.search('secret29x7', { limit: 1 })).toMatchObject([{ id: 'd7' }]);
  expect(Buffer.from(index.save()).includes('secret28')).toBe(false);
});
