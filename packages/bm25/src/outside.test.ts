import { IdTable } from '@hybrid/core';
import { expect, it } from 'vitest';
import { InvertedIndex } from './inverted-index.ts';

const TEXTS = ['copper kettle KX-100', 'iron kettles', 'a lid for the kettle KX-100', 'copper wire', 'stove'];

function indexOf(texts) {
  const ids = new IdTable();
  const index = new InvertedIndex(ids);
  for (const text of texts) {
    ids.add(text);
    index.add({ id: text, text });
  }
  return index;
}

it("scores one document of a collection as the whole does, given the whole's statistics", () => {
  const frequencies = { copper: 2, kettl: 3, kx: 2, 100: 2, kx100: 2 };
  const outside = { size: 5, averageLength: 13 / 5, frequency: ([term]) => frequencies[term] };
  const [part, whole] = [indexOf(TEXTS.slice(0, 1)).reader(undefined, outside), indexOf(TEXTS).reader()].map(
    (reader) => reader.score(reader.parse('copper kettles KX-100'), Int32Array.of(0))[0],
  );
  expect(part).toBeCloseTo(whole, 6);
});
