import { Bitset, ByteReader, ByteWriter, IdTable } from '@hybrid/core';
import { Random } from '@hybrid/testkit';
import { expect, test, vi } from 'vitest';
import { naiveRanking, recallOf } from './testing/naive.ts';
import { SHAPES } from './testing/shapes.ts';
import { VectorTable } from './vector-table.ts';

// With these sizes a few hundred rows go through every stage, and fill several memories.
vi.mock('./tuning.ts', async (original) => ({
  ...(await original()),
  SMALL_BYTES: 2 ** 15,
  SHARD_BYTES: 2 ** 18,
  FEWEST_APPROXIMATE_ROWS: 200,
  CHECK_QUERIES: 4,
  READS_BEFORE_WARMING: 100,
}));

// Deferred work stops after a few steps, so that reads and writes land in the middle of it.
vi.mock('@hybrid/core', async (original) => ({
  ...(await original()),
  Pacer: class {
    steps = 0;
    get due() {
      return ++this.steps > 40;
    }
  },
}));

const FORMAT = { kind: 'TEST', version: 1 };

test.each([
  ['cosine', 125, undefined],
  ['euclidean', 128, undefined],
  ['dot', 3, undefined],
  ['dot', 40, 0],
  ['cosine', 128, 0],
  ['cosine', 128, 200_000],
  ['euclidean', 125, Infinity],
])('any history by %s in %i dimensions, with %s resident bytes, equals a map', (metric, dimensions, residentBytes) => {
  const random = new Random(dimensions);
  const model = new Map();
  const ids = new IdTable();
  const reader = residentBytes === undefined ? undefined : (doc, piece) => model.get(ids.idOf(doc))[piece];
  const options = { dimensions, metric, reader, residentBytes };
  let table = new VectorTable(ids, options);
  let draw = SHAPES.cone(random, dimensions);
  const recalls = [];

  const remove = (id) => {
    table.remove(ids.numberOf(id));
    ids.remove(ids.numberOf(id));
    model.delete(id);
  };
  const write = () => {
    for (let count = random.int(1, 120); count > 0; count--) {
      const id = `d${random.int(0, 700)}`;
      const pieces = random.chance(0.01) ? 20 : random.pick([0, 1, 1, 1, 1, 2, 3]);
      model.set(
        id,
        Array.from({ length: pieces }, () => (random.chance(0.02) ? new Float32Array(dimensions) : draw())),
      );
      table.set(ids.numberOf(id) ?? ids.add(id), model.get(id));
    }
  };
  const reload = () => {
    const writer = new ByteWriter();
    table.save(writer, { floats: !reader || random.chance(0.3) });
    table = VectorTable.load(new ByteReader(writer.finish(FORMAT), FORMAT), ids, options);
  };
  const actions = [
    ...[write, write, write, write, reload],
    ...[1, 1, 3, 10].map((steps) => () => Array.from({ length: steps }, () => table.maintain())),
    () => [...model.keys()].filter(() => random.chance(0.2)).forEach(remove),
    () => table.renumber(ids.compact()),
    () => random.chance(0.3) && table.optimize(),
    () => {
      draw = random.pick(Object.values(SHAPES))(random, dimensions);
    },
  ];

  for (let step = 0; step < 200; step++) {
    if (step === 130) [...model.keys()].forEach(remove);
    else random.pick(actions)();

    const query = draw();
    const ranking = naiveRanking(metric, model, query);
    const share = random.pick([1, 1, 0.5, 0.03]);
    const bits = Bitset.from(ids.live.toArray().filter(() => random.chance(share)));
    const filter = share === 1 ? undefined : random.pick([bits, (doc) => bits.has(doc)]);
    const allowed = ranking.filter(({ id }) => bits.has(ids.numberOf(id)));
    const limit = random.pick([1, 10, 10, 40]);
    expect(recallOf(ids.named(table.search(query, { limit, filter, exact: true })), allowed, limit)).toBe(1);
    recalls.push(recallOf(ids.named(table.search(query, { limit, filter })), allowed, limit));

    const docs = Int32Array.from(ranking, ({ id }) => ids.numberOf(id));
    const scores = table.score(query, docs);
    expect(ranking.filter(({ score, tolerance }, i) => !(Math.abs(scores[i] - score) <= tolerance))).toEqual([]);
  }
  expect(recalls.reduce((sum, recall) => sum + recall) / recalls.length).toBeGreaterThanOrEqual(0.99);
});
