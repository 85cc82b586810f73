import { IdTable } from '@hybrid/core';
import { afterEach, expect, test, vi } from 'vitest';
import { Columns } from './columns.ts';

afterEach(() => vi.restoreAllMocks());

function columnsOver(documents) {
  const ids = new IdTable();
  for (const { id } of documents) ids.add(id);
  const store = { attributes: vi.fn(() => documents) };
  return { store, columns: new Columns(ids, store) };
}

test('a write during a scan outlasts the older row that the store had read ahead', async () => {
  const { columns } = columnsOver(['a', 'b', 'c'].map((id) => ({ id, metadata: { tenant: 'old' } })));
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => (now += 1000));
  const scanning = columns.prepare(['tenant']);
  setImmediate(() => columns.set(2, { id: 'c', metadata: { tenant: 'new' } }));
  await scanning;
  expect([0, 1, 2].flatMap((doc) => columns.get('tenant').valuesOf(doc))).toEqual(['old', 'old', 'new']);
});

test('unused columns are dropped, and read again for a search that still wants one', async () => {
  const { store, columns } = columnsOver([{ id: 'a', metadata: { once: 1, often: 2 } }]);
  await columns.prepare(['once', 'often']);
  for (let i = 0; i < 200; i++) await columns.prepare(['often', `field${i}`]);
  store.attributes.mockClear();
  expect(columns.get('often').valuesOf(0)).toEqual([2]);
  expect(store.attributes).not.toHaveBeenCalled();
  expect(columns.get('once').valuesOf(0)).toEqual([1]);
  expect(store.attributes).toHaveBeenCalledOnce();
});
