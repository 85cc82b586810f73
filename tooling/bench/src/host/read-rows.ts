import { createReadStream, readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import type { Row, Source } from './protocol.ts';

export async function readRows({ count, texts, vectors }: Source): Promise<Row[]> {
  const rows: Row[] = [];
  if (texts) {
    for await (const line of createInterface({ input: createReadStream(texts) })) {
      if (rows.push(JSON.parse(line)) === count) break;
    }
  }
  if (vectors) {
    const { dimensions } = vectors;
    const { buffer, byteOffset } = readFileSync(vectors.path);
    for (let row = 0; row < count; row++) {
      rows[row] ??= { id: String(row), text: '' };
      rows[row]!.vector = new Float32Array(buffer, byteOffset + row * dimensions * 4, dimensions);
    }
  }
  return rows;
}
