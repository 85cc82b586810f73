import { Random } from '@hybrid/testkit';
import { expect, it } from 'vitest';
import { ByteReader } from '../binary/byte-reader.ts';
import { ByteWriter } from '../binary/byte-writer.ts';
import { IdTable } from './id-table.ts';

const FORMAT = { kind: 'TEST', version: 1 };

function reloaded(table) {
  const writer = new ByteWriter();
  table.save(writer);
  return IdTable.load(new ByteReader(writer.finish(FORMAT), FORMAT));
}

it('agrees with a Map through adds, removals, compaction and saving', () => {
  const random = new Random(1);
  const names = ['__proto__', 'constructor', '"é😀"', ...Array.from({ length: 40 }, (_, i) => `d${i}`)];
  const expected = new Map();
  let table = new IdTable();
  let compactions = 0;
  for (let step = 0; step < 1500; step++) {
    const id = random.pick(names);
    if (expected.has(id)) table.remove(expected.get(id));
    if (!expected.delete(id)) expected.set(id, table.add(id));
    if (table.wasteful) {
      const renumbered = table.compact();
      for (const [name, doc] of expected) expected.set(name, renumbered[doc]);
      expect(renumbered.filter((doc) => doc >= 0)).toEqual(Int32Array.from(Array(table.capacity).keys()));
      compactions++;
    }
    if (random.chance(0.05)) table = reloaded(table);
    expect(names.map((name) => table.numberOf(name))).toEqual(names.map((name) => expected.get(name)));
    expect(Array.from(table.live.toArray(), (doc) => table.idOf(doc))).toEqual([...expected.keys()]);
    expect(table.size).toBe(expected.size);
  }
  expect(compactions).toBeGreaterThan(5);
});

it('finds each of many ids that are added between look-ups', () => {
  const table = new IdTable();
  const ids = Array.from({ length: 20_000 }, (_, i) => `doc/${i}`);
  expect(ids.map((id) => table.numberOf(id) ?? table.add(id))).toEqual([...ids.keys()]);
  expect(ids.map((id) => table.numberOf(id))).toEqual([...ids.keys()]);
});
