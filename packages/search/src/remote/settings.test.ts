import { expect, it } from 'vitest';
import { settingsOn } from './settings.ts';

it('learns the dimensions of a collection that stores no settings', async () => {
  const embedding = { pieces: [{ start: 0, end: 4, vector: Float32Array.of(1, 0, 0) }] };
  const engine = {
    legs: 'vector',
    open: async () => {},
    close: async () => {},
    read: async () => [undefined],
    scan: () => [[{ document: { id: 'a', text: 'sofa' }, embedding }]],
  };
  expect(await settingsOn(engine)).toEqual({ dimensions: 3, isNew: false });
});
