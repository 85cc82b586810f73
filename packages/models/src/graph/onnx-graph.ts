import { PbfWriter } from 'pbf';

type Values = Float32Array | Int8Array | BigInt64Array;

export interface Attributes {
  ints?: Record<string, number>;
  floats?: Record<string, number>;
}

/** ONNX Runtime's own fused operators. All others are standard. */
const FUSED = new Set(['DynamicQuantizeMatMul', 'Gelu', 'MultiHeadAttention', 'SkipLayerNormalization']);
const FUSED_DOMAIN = 'com.microsoft';

/** The first operator set with LayerNormalization, and the file version that came with it. */
const OPSET = 17;
const IR_VERSION = 8;

const ELEMENT = { float: 1, int8: 3, int64: 7 };
const ATTRIBUTE = { float: 1, int: 2 };

/**
 * Writes an ONNX model. Values are referred to by the names that the methods return.
 * The bare numbers here are the field numbers of onnx.proto, and each is named where it is written.
 */
export class OnnxGraph {
  readonly #fields: [field: number, write: (message: PbfWriter) => void][] = [];
  #bytes = 0;
  #names = 0;

  /** Declares an input of floats. A dimension is a length, or the name of one that varies. */
  input(name: string, shape: (number | string)[]): string {
    this.#fields.push([11 /* input */, (message) => writeValueInfo(message, name, shape)]);
    return name;
  }

  constant(values: Values, shape: number[] = [values.length]): string {
    const name = this.#newName();
    const type = values instanceof Float32Array ? 'float' : values instanceof Int8Array ? 'int8' : 'int64';
    this.#bytes += values.byteLength;
    this.#fields.push([
      5 /* initializer */,
      (tensor) => {
        for (const length of shape) tensor.writeVarintField(1 /* dims */, length);
        tensor.writeVarintField(2 /* data_type */, ELEMENT[type]);
        tensor.writeStringField(8 /* name */, name);
        tensor.writeBytesField(9 /* raw_data */, new Uint8Array(values.buffer, values.byteOffset, values.byteLength));
      },
    ]);
    return name;
  }

  /** Applies an operator, and returns its result. An empty name skips an optional input. */
  apply(operator: string, inputs: string[], attributes?: Attributes): string {
    const result = this.#newName();
    this.#node(operator, inputs, [result], attributes);
    return result;
  }

  /** Cuts the last axis into equal parts. */
  split(value: string, parts: number): string[] {
    const results = Array.from({ length: parts }, () => this.#newName());
    this.#node('Split', [value], results, { ints: { axis: 2 } });
    return results;
  }

  /** The whole model, with `value` as its one output. */
  finish(value: string, name: string): Uint8Array {
    this.#node('Identity', [value], [name]);
    this.#fields.push([12 /* output */, (message) => writeValueInfo(message, name)]);
    // Room for the weights at once, so that the buffer is not copied as it grows.
    const model = new PbfWriter(new Uint8Array(this.#bytes + 1024 * this.#fields.length));
    model.writeVarintField(1 /* ir_version */, IR_VERSION);
    for (const [domain, version] of [['', OPSET] as const, [FUSED_DOMAIN, 1] as const]) {
      nest(model, 8 /* opset_import */, () => {
        model.writeStringField(1 /* domain */, domain);
        model.writeVarintField(2 /* version */, version);
      });
    }
    nest(model, 7 /* graph */, () => {
      model.writeStringField(2 /* name */, name);
      for (const [field, write] of this.#fields) nest(model, field, () => write(model));
    });
    return model.finish();
  }

  #node(operator: string, inputs: string[], outputs: string[], { ints = {}, floats = {} }: Attributes = {}): void {
    this.#fields.push([
      1 /* node */,
      (node) => {
        for (const name of inputs) node.writeStringField(1 /* input */, name);
        for (const name of outputs) node.writeStringField(2 /* output */, name);
        node.writeStringField(4 /* op_type */, operator);
        for (const [name, value] of Object.entries({ ...ints, ...floats })) {
          nest(node, 5 /* attribute */, () => {
            node.writeStringField(1 /* name */, name);
            if (name in ints) node.writeVarintField(3 /* i */, value);
            else node.writeFloatField(2 /* f */, value);
            node.writeVarintField(20 /* type */, name in ints ? ATTRIBUTE.int : ATTRIBUTE.float);
          });
        }
        if (FUSED.has(operator)) node.writeStringField(7 /* domain */, FUSED_DOMAIN);
      },
    ]);
  }

  #newName(): string {
    return `v${this.#names++}`;
  }
}

function nest(message: PbfWriter, field: number, write: () => void): void {
  message.writeMessage(field, write, undefined);
}

function writeValueInfo(message: PbfWriter, name: string, shape?: (number | string)[]): void {
  const writeDimension = (length: number | string): void =>
    typeof length === 'number'
      ? message.writeVarintField(1 /* dim_value */, length)
      : message.writeStringField(2 /* dim_param */, length);
  message.writeStringField(1 /* name */, name);
  nest(message, 2 /* type */, () =>
    nest(message, 1 /* tensor_type */, () => {
      message.writeVarintField(1 /* elem_type */, ELEMENT.float);
      if (!shape) return;
      nest(message, 2 /* shape */, () => {
        for (const length of shape) nest(message, 1 /* dim */, () => writeDimension(length));
      });
    }),
  );
}
