import type { Matrix } from '../files/safetensors.ts';
import type { Precision } from '../options.ts';
import type { OnnxGraph } from './onnx-graph.ts';

/** Seven bits and not eight: without VNNI, x86 adds pairs of products in 16 bits, and full weights would overflow. */
const LARGEST_CODE = 63;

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
  return graph.apply('DynamicQuantizeMatMul', [input, ...quantized, '', graph.constant(bias)]);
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
