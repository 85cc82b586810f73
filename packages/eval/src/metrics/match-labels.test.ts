import { expect, it } from 'vitest';
import { matchLabels } from './match-labels.ts';

const IDS = ['a.md#one', 'a.md#two', 'b.md#three', 'b.md#four'];
const DOCUMENTS = IDS.map((id) => ({ id, names: id.split('#').reverse() }));

async function rename(relevant) {
  const { rename, unknown } = await matchLabels([{ id: 'q', text: '', relevant }], DOCUMENTS);
  const run = rename(new Map([['q', IDS.map((id) => ({ id, score: 1 }))]]));
  return { ids: run.get('q').map(({ id }) => id), unknown };
}

it('ranks files when the labels are files', async () => {
  expect(await rename(['b.md', 'gone.md'])).toEqual({ ids: ['a.md', 'b.md'], unknown: ['gone.md'] });
});

it('ranks sections when any label is a section', async () => {
  expect((await rename(['b.md#four'])).ids).toEqual(IDS);
  expect((await rename(['two', 'b.md'])).ids).toEqual(['one', 'two', 'b.md']);
});
