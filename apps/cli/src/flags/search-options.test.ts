import { Command } from 'commander';
import { expect, it } from 'vitest';
import { addSearchFlags, searchOptionsOf } from './search-options.ts';

it.each([
  ['--json', {}],
  ['--alpha 0 --normalize max --b 0', { fusion: { type: 'blend', alpha: 0, normalize: 'max' }, b: 0 }],
  ['--rrf-k 10 --weights 1,2', { fusion: { type: 'rrf', k: 10, weights: [1, 2] } }],
  ['--fusion rrf --min-vector 0', { fusion: { type: 'rrf' }, minScore: { vector: 0 } }],
  ['--in title:3,sku', { fields: { title: 3, 'metadata.sku': 1 } }],
  ['--group-by file --group-limit 2', { groupBy: { field: '$source', limit: 2 } }],
  ['--facet a,b --facet {"field":"c"}', { facets: ['a', 'b', { field: 'c' }] }],
  ['--rerank-depth 5 --vector [1,0] --passages 2', { rerank: 5, vector: [1, 0], passages: 2 }],
])('reads %s', (args, expected) => {
  const command = new Command();
  addSearchFlags(command);
  expect(searchOptionsOf(command.parse(args.split(' '), { from: 'user' }).opts())).toStrictEqual(expected);
});
