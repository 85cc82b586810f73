import { expect, it } from 'vitest';
import { ByteReader } from './byte-reader.ts';
import { ByteWriter } from './byte-writer.ts';
import { markDates, reviveDates } from './document-json.ts';

const FORMAT = { kind: 'TEST', version: 2 };

function saved(list = ['a', { b: 1 }]) {
  const writer = new ByteWriter();
  writer.array(Uint8Array.of(1, 2, 3));
  writer.json({ name: 'é😀' });
  writer.list(list);
  writer.array(Float64Array.of(0.5, -1, 7).subarray(1));
  return writer.finish(FORMAT);
}

function read(bytes, options = {}) {
  const reader = new ByteReader(bytes, FORMAT, options);
  return [[...reader.array(Uint8Array)], reader.json(), reader.list(), [...reader.array(Float64Array)]];
}

const refusal = (code) => expect.objectContaining({ name: 'HybridError', code });

it.each([0, 3, 8])('reads sections back from bytes at offset %i of a buffer', (offset) => {
  const bytes = Uint8Array.from([...Array(offset), ...saved()]).subarray(offset);
  expect(read(bytes, { adopt: true })).toEqual([[1, 2, 3], { name: 'é😀' }, ['a', { b: 1 }], [-1, 7]]);
});

it('reads back an empty list, and one of several chunks', () => {
  const long = Array.from({ length: 10 }, (_, i) => String(i).repeat(2 ** 20));
  for (const list of [[], long]) expect(read(saved(list))[2]).toEqual(list);
});

it('notices every cut, and every changed bit from the checksum on', () => {
  const bytes = saved();
  for (let length = 0; length < bytes.length; length++) {
    expect(() => read(bytes.subarray(0, length))).toThrow(refusal('DAMAGED'));
  }
  for (let bit = 12 * 8; bit < bytes.length * 8; bit++) {
    expect(() => read(bytes.with(bit >> 3, bytes[bit >> 3] ^ (1 << (bit & 7))))).toThrow(refusal('DAMAGED'));
  }
});

it('refuses another kind, a newer version and what is not bytes, and takes an older version', () => {
  expect(() => new ByteReader(saved(), { ...FORMAT, kind: 'ELSE' })).toThrow(refusal('INVALID_OPTION'));
  expect(() => new ByteReader(saved(), { ...FORMAT, version: 1 })).toThrow(refusal('NEWER_FORMAT'));
  expect(() => new ByteReader('index.bin', FORMAT)).toThrow(refusal('INVALID_OPTION'));
  expect(new ByteReader(saved(), { ...FORMAT, version: 3 }).version).toBe(2);
});

it('carries dates through JSON, and leaves strings that look like them', () => {
  const document = { id: 'a', metadata: { at: new Date(0), text: '1970-01-01', log: [{ at: new Date(5) }, null] } };
  expect(reviveDates(JSON.parse(JSON.stringify(markDates(document))))).toEqual(document);
});
