import { ByteReader, ByteWriter, type Format } from '@hybrid/core';
import type { Random } from '@hybrid/testkit';

const ODD_NUMBERS = [0, 1, -1, 2, 255, 2 ** 16, 2 ** 30, 2 ** 31 - 1, -(2 ** 31)];
const ODD_VALUES = [...ODD_NUMBERS, 0.5, 1e300, null, true, '', 'x', [], [null], {}];

/** Saved bytes with one section changed, and a checksum that fits them. */
export function mangled(bytes: Uint8Array, random: Random): Uint8Array {
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  const format: Format = { kind: new TextDecoder().decode(bytes.subarray(4, 8)), version: view.getUint32(8, true) };
  const reader = new ByteReader(bytes, format);
  const sections: Uint8Array[] = [];
  for (let end = 16; end < bytes.length; end += 8 + Math.ceil(sections.at(-1)!.length / 8) * 8) {
    sections.push(reader.array(Uint8Array));
  }
  const at = random.int(0, sections.length - 1);
  const section = sections[at]!;
  if (random.chance(0.1)) sections.splice(at, 1, ...random.pick([[], [section, section], [random.pick(sections)]]));
  else sections[at] = (random.chance(0.8) && changedJson(section, random)) || changedBytes(section, random);
  const writer = new ByteWriter();
  for (const each of sections) writer.array(each);
  return writer.finish(format);
}

function changedBytes(section: Uint8Array, random: Random): Uint8Array {
  const words = section.length >> 2;
  if (words === 0 || random.chance(0.2)) {
    return Uint8Array.from({ length: 4 * random.int(0, words + 2) }, (_, i) => section[i] ?? 0);
  }
  const copy = section.slice();
  const [from, number] = [random.int(0, words - 1), random.pick(ODD_NUMBERS)];
  if (random.chance(0.5)) copy[random.int(0, copy.length - 1)]! ^= 1 << random.int(0, 7);
  else new Int32Array(copy.buffer, 0, words).fill(number, ...(random.chance(0.2) ? [] : [from, from + 1]));
  return copy;
}

/** Undefined if the section is not JSON. */
function changedJson(section: Uint8Array, random: Random): Uint8Array | undefined {
  const change = (value: unknown): unknown => {
    const keys = typeof value === 'object' && value !== null ? Object.keys(value) : [];
    if (keys.length === 0 || random.chance(0.15)) return random.pick(ODD_VALUES);
    const [parent, key] = [value as Record<string, unknown>, random.pick(keys)];
    return Object.assign(parent, { [key]: change(parent[key]) });
  };
  try {
    return new TextEncoder().encode(JSON.stringify(change(JSON.parse(new TextDecoder().decode(section)))));
  } catch {
    return undefined;
  }
}
