import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { embedderOf, tinyFolder } from '../testing/models.ts';
import { tinyModel } from '../testing/tiny-model.ts';

const nameOf = (model) => embedderOf({ model }).model;

it('keeps its name when the same weights are written again, and opens by that name', async () => {
  const folder = tinyFolder();
  const name = nameOf(folder);
  writeFileSync(join(folder, 'model.safetensors'), tinyModel()['model.safetensors']);
  expect([nameOf(folder), nameOf(name)]).toEqual([name, name]);
  expect(await embedderOf({ model: name }).embedQuery('a')).toHaveLength(16);
});

it.each(['model.safetensors', '2_Dense/model.safetensors'])('has a new name once 1% of %s changes', (file) => {
  const weights = new Uint8Array(4_000_000);
  const folder = tinyFolder({ [file]: weights });
  const before = nameOf(folder);
  writeFileSync(join(folder, file), weights.fill(1, 3_000_000, 3_040_000));
  expect(nameOf(folder)).not.toBe(before);
  expect(nameOf(before)).toBe(nameOf(folder));
});

it('keeps a remembered name while its folder is missing', async () => {
  const folder = tinyFolder();
  const name = nameOf(folder);
  rmSync(folder, { recursive: true });
  expect(nameOf(name)).toBe(name);
  await expect(embedderOf({ model: name }).embedQuery('a')).rejects.toMatchObject({ code: 'MODEL_UNAVAILABLE' });
});
