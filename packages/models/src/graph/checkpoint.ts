import { type Matrix, Safetensors } from '../files/safetensors.ts';

export const WORDS = 'embeddings.word_embeddings';

/** Names from TensorFlow, which the first BERT checkpoints keep for their layer norms. */
const OLD_NAMES = { weight: 'gamma', bias: 'beta' };

/** A transformer's weights, by the names of its layers. A model saved with a head puts a prefix, as `bert.`, on them. */
export class Checkpoint {
  readonly #file: Safetensors;
  readonly #names: Set<string>;
  readonly #prefix: string;

  constructor(path: string) {
    this.#file = new Safetensors(path);
    this.#names = new Set(this.#file.names());
    this.#prefix = [...this.#names].find((name) => name.endsWith(`${WORDS}.weight`))?.split(WORDS)[0] ?? '';
  }

  /** How many numbers stand for a token. */
  get width(): number {
    return this.#file.shape(this.#nameOf(WORDS, 'weight'))[1]!;
  }

  has(layer: string): boolean {
    return this.#names.has(this.#nameOf(layer, 'weight'));
  }

  weight(layer: string): Matrix {
    return this.#file.read(this.#nameOf(layer, 'weight'));
  }

  bias(layer: string): Float32Array {
    return this.#file.read(this.#nameOf(layer, 'bias')).values;
  }

  rows(layer: string, rows: number[]): Float32Array {
    return this.#file.readRows(this.#nameOf(layer, 'weight'), rows);
  }

  #nameOf(layer: string, part: 'weight' | 'bias'): string {
    const name = `${layer}.${part}`;
    const spellings = [this.#prefix + name, `${this.#prefix}${layer}.${OLD_NAMES[part]}`];
    return spellings.find((spelling) => this.#names.has(spelling)) ?? name;
  }
}
