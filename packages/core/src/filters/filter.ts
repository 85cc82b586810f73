import type { Metadata } from '../contracts/document.ts';

export type Scalar = string | number | boolean | Date | null;

/** Fields that every document has beside its metadata. */
export type BuiltInField = '$id' | '$source';

type Item<T> = T extends readonly (infer Element)[] ? Element : T;

/** The dotted paths into `M`, to four levels. */
type Path<M, Depth extends unknown[] = []> = Depth['length'] extends 4
  ? string
  : {
      [Key in keyof M & string]: Item<NonNullable<M[Key]>> extends Scalar
        ? Key
        : Key | `${Key}.${Path<Item<NonNullable<M[Key]>>, [...Depth, unknown]>}`;
    }[keyof M & string];

type ValueAt<M, P> = P extends keyof M
  ? Item<NonNullable<M[P]>>
  : P extends `${infer Key extends keyof M & string}.${infer Rest}`
    ? ValueAt<Item<NonNullable<M[Key]>>, Rest>
    : unknown;

/** A date can also be written as an ISO string, as it must be in JSON. */
type Operand<T> = unknown extends T ? Scalar : T extends Date ? Date | string : Extract<T, Scalar>;

/** What filters, facets, sorting, grouping and boosts can name. */
export type FieldName<M extends object = Metadata> = BuiltInField | (string extends keyof M ? string : Path<M>);

export interface Operators<T = Scalar> {
  $eq?: T | null;
  $ne?: T | null;
  $gt?: T;
  $gte?: T;
  $lt?: T;
  $lte?: T;
  $in?: readonly (T | null)[];
  $nin?: readonly (T | null)[];
  $exists?: boolean;
  $not?: Operators<T>;
}

type Test<T> = T | null | Operators<T>;

interface Connectives<M extends object> {
  $and?: readonly Filter<M>[];
  $or?: readonly Filter<M>[];
  $not?: Filter<M>;
  /** The document's text holds exactly this string. */
  $contains?: string;
  $id?: Test<string>;
  $source?: Test<string>;
}

/** A condition on metadata, in MongoDB's style. Its keys and values are checked against `M`. */
export type Filter<M extends object = Metadata> = Connectives<M> &
  (string extends keyof M ? Record<string, unknown> : { [P in Path<M>]?: Test<Operand<ValueAt<M, P>>> });
