import type { Vector } from '../contracts/document.ts';
import { HybridError, quote } from '../errors.ts';
import { checkLimit, LIMITS } from './limits.ts';

/** The largest float32. Vectors are held in 32 bits, where anything larger becomes infinite. */
const LARGEST_COMPONENT = 3.4028234663852886e38;

/** Refuses anything but finite numbers, `dimensions` of them if that is given. `what` starts the message. */
export function checkVector(what: string, vector: unknown, dimensions?: number): asserts vector is Vector {
  const isList = Array.isArray(vector) || ArrayBuffer.isView(vector);
  const values = vector as Vector;
  if (!isList || !values.length) {
    const problem = `${what} is ${isList ? 'empty' : quote(vector)}.`;
    throw new HybridError('INVALID_VECTOR', problem, 'Pass an array of numbers or a Float32Array.');
  }
  checkLimit('The number of dimensions', values.length, LIMITS.dimensions, 'Use a model with shorter vectors.');
  if (dimensions !== undefined && values.length !== dimensions) {
    const problem = `${what} has ${values.length} dimensions, and the index has ${dimensions}.`;
    throw new HybridError('DIMENSION_MISMATCH', problem, 'Make all vectors with the same model.');
  }
  for (let i = 0; i < values.length; i++) {
    const value = values[i];
    if (typeof value === 'number' && Math.abs(value) <= LARGEST_COMPONENT) continue;
    const problem = `${what} holds ${quote(value)} at position ${i}.`;
    throw new HybridError('INVALID_VECTOR', problem, 'Pass only finite numbers that fit a 32-bit float.');
  }
}
