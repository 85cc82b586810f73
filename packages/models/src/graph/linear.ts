import type { Matrix } from '../files/safetensors.ts';
import type { Precision } from '../options.ts';
import type { OnnxGraph } from './onnx-graph.ts';

/** Seven bits and not eight: without VNNI, x86 adds pairs of products in 16 bits, and full weights would overflow. */
const LARGEST_CODE = 63;

/** Keeps a token of zeros from being divided by zero. */
const SMALLEST_RANGE = 1e-6;

/** Adds `input × weightᵀ + bias`. `weight` has a row for each output, as PyTorch keeps it. */
export function linear(
  graph: OnnxGraph,
  input: string,
  weight: Matrix,
  bias: Float32Array,
  precision: Precision,
): string {
  const [outputs, inputs] = weight.shape as [number, number];
  if (precision === 'float32') {
    const columns = transpose(weight, new Float32Array(weight.values.length), (value) => value);
    const product = graph.apply('MatMul', [input, graph.constant(columns, [inputs, outputs])]);
    return graph.apply('Add', [product, graph.constant(bias)]);
  }
  const scales = rowScales(weight);
  const codes = transpose(weight, new Int8Array(weight.values.length), (value, row) =>
    Math.round(value / scales[row]!),
  );
  const quantized = [graph.constant(codes, [inputs, outputs]), graph.constant(scales)];
  // The runtime gives all of an input one scale, so a few tokens with huge values would flatten the rest: MPNet's
  // vectors fell to a cosine of 0.88 with the true ones. With each token brought to the same range, it is 0.99.
  const largest = graph.apply('GlobalMaxPool', [graph.apply('Abs', [input])]);
  const ranges = graph.apply('Add', [largest, graph.constant(Float32Array.of(SMALLEST_RANGE))]);
  const product = graph.apply('DynamicQuantizeMatMul', [graph.apply('Div', [input, ranges]), ...quantized]);
  return graph.apply('Add', [graph.apply('Mul', [product, ranges]), graph.constant(bias)]);
}

/** For each row, the step that takes its largest weight to the largest code. */
function rowScales({ shape: [height, width = 0], values }: Matrix): Float32Array {
  return new Float32Array(height!).map((_, row) => {
    let largest = 0;
    for (let i = row * width; i < (row + 1) * width; i++) largest = Math.max(largest, Math.abs(values[i]!));
    return largest / LARGEST_CODE || 1;
  });
}

function transpose<T extends Float32Array | Int8Array>(
  { shape: [height = 0, width = 0], values }: Matrix,
  into: T,
  convert: (value: number, row: number) => number,
): T {
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++)
      into[column * height + row] = convert(values[row * width + column]!, row);
  }
  return into;
}
