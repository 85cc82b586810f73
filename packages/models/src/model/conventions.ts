import type { Pooling } from './spec.ts';

interface Convention {
  pooling?: Pooling;
  window?: number;
}

/**
 * What well-known models say on their cards and not in their files, or what their ONNX copies leave out.
 * A model's own files come first.
 */
const CONVENTIONS: [RegExp, Convention][] = [
  [/\ball-MiniLM-L6-v2\b/i, { window: 256 }],
  [/\b(all|paraphrase(-multilingual)?)-MiniLM-L\d+-v2\b/i, { window: 128 }],
  [/\ball-mpnet-base-v2\b/i, { window: 384 }],
  [/\bbge-(m3|(small|base|large)-(en|zh))\b/i, { pooling: 'cls' }],
];

/** The convention for a model that goes by any of `names`: its own, or that of the model it was made from. */
export function conventionFor(names: string[]): Convention {
  return CONVENTIONS.find(([pattern]) => names.some((name) => pattern.test(name)))?.[1] ?? {};
}
