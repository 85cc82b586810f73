import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Random, scratchFolder } from '@hybrid/testkit';
import { expect, it } from 'vitest';
import { safetensors, withHeader } from '../testing/tiny-model.ts';
import { Safetensors } from './safetensors.ts';

const SAMPLE = safetensors({
  table: { shape: [3, 2], values: Float32Array.of(1, 2, 3, 4, 5, 6) },
  half: { dtype: 'F16', shape: [6], values: Uint16Array.of(0x3c00, 0xc000, 0x7bff, 0x0001, 0x3555, 0xfc00) },
  brain: { dtype: 'BF16', shape: [2], values: Uint16Array.of(0x3f80, 0xc049) },
});

it('reads each type of float, and single rows', () => {
  const file = new Safetensors(join(scratchFolder({ sample: SAMPLE }), 'sample'));
  expect(file.read('table')).toEqual({ shape: [3, 2], values: Float32Array.of(1, 2, 3, 4, 5, 6) });
  expect([...file.read('half').values]).toEqual([1, -2, 65504, 2 ** -24, 0.333251953125, -Infinity]);
  expect([...file.read('brain').values]).toEqual([1, -3.140625]);
  expect([...file.readRows('table', [2, 0])]).toEqual([5, 6, 1, 2]);
  expect(() => file.readRows('table', [3])).toThrow('has no row 3');
  file.close();
});

it('reads a spoilt file within its bounds, or refuses it by name', () => {
  const random = new Random(1);
  const folder = scratchFolder();
  const odd = () => random.pick([0, 1, 2, 4, 8, 24, -8, 0.5, 2 ** 31, 2 ** 53, null, '4', [], {}]);
  const list = () => (random.chance(0.1) ? odd() : Array.from({ length: random.pick([0, 1, 2, 2, 2, 3]) }, odd));
  const entry = () => ({ dtype: random.pick(['F32', 'F16', 'I64', odd()]), shape: list(), data_offsets: list() });
  const spoilers = [
    () => SAMPLE.subarray(0, random.int(0, SAMPLE.length)),
    () => SAMPLE.with(random.int(0, SAMPLE.length - 1), random.pick([random.int(0, 255), random.int(48, 57)])),
    () => withHeader(random.chance(0.1) ? odd() : { table: random.chance(0.1) ? odd() : entry() }, Buffer.alloc(24)),
  ];
  const outcomes = new Set();
  for (let round = 0; round < 3000; round++) {
    const [path, bytes] = [join(folder, `${round}`), random.pick(spoilers)()];
    writeFileSync(path, bytes);
    let file: Safetensors | undefined;
    try {
      file = new Safetensors(path);
      for (const name of file.names()) {
        const { shape, values } = file.read(name);
        const isWhole = values.length === shape.reduce((a, b) => a * b, 1) && values.length <= bytes.length;
        outcomes.add(isWhole ? 'read' : `${values.length} values for ${shape}`);
        if (file.readRows(name, [0]).length > values.length) outcomes.add(`a row outside ${shape}`);
      }
    } catch (error) {
      outcomes.add(error.code === 'MODEL_UNAVAILABLE' && error.message.includes(path) ? 'refused' : error.message);
    }
    file?.close();
  }
  expect(outcomes).toEqual(new Set(['read', 'refused']));
});
