import { join } from 'node:path';
import hnswlib from 'hnswlib-node';

/** hnswlib's defaults. */
const LINKS = 16;
const BUILD_EFFORT = 200;

export function open({ folder, dimensions, exact }) {
  const index = new (exact ? hnswlib.BruteforceSearch : hnswlib.HierarchicalNSW)('ip', dimensions);
  const file = join(folder, 'graph');
  // The binding takes only plain arrays, and refilling one is the cheapest way to give it them.
  const point = Array.from({ length: dimensions }, () => 0.5);
  const plain = (vector) => {
    for (let i = 0; i < dimensions; i++) point[i] = vector[i];
    return point;
  };

  return {
    build(documents) {
      index.initIndex(documents.length, ...(exact ? [] : [LINKS, BUILD_EFFORT]));
      for (const [row, { vector }] of documents.entries()) index.addPoint(plain(vector), row);
    },
    save: () => index.writeIndexSync(file),
    load: () => index.readIndexSync(file),
    searcher({ limit, effort }) {
      if (effort) index.setEf(effort);
      return ({ vector }) => index.searchKnn(plain(vector), limit).neighbors;
    },
  };
}
