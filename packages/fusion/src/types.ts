/** `1` and `'1'` are two ids. */
export type Id = string | number;

/** Any number of result lists. Each holds bare ids, or rows of any type. */
export type Lists = readonly (readonly unknown[])[];

export type ItemOf<L extends Lists> = L[number][number];

/** The type of an item's id when no accessor is given. */
export type IdOf<Item> = Item extends Id ? Item : Item extends { id: infer Key extends Id } ? Key : Id;

export interface FusionOptions<Item = unknown, Key extends Id = Id> {
  /** One for each list. A list with weight 0 still brings its items, and adds nothing to their scores. */
  weights?: readonly number[] | undefined;
  /** Ids that rank above all others, and enter even if no list has them. Among themselves they go by score. */
  pinned?: Iterable<NoInfer<Key>> | undefined;
  /** Reads an item's id. By default it is the item itself, or its `id`. `list` is the list's position. */
  id?: (item: Item, list: number) => Key;
  /**
   * Reads an item's score. By default it is its `score`, or else its `distance`, where lower is better.
   * A list without scores goes by its rows' `rank`, from 1, or else by their order.
   */
  score?: (item: Item, list: number) => number | undefined;
  /** One for each list: true where its scores are distances. */
  lowerIsBetter?: readonly boolean[] | undefined;
}

export interface Fused<Item = unknown, Key extends Id = Id> {
  id: Key;
  /** The sum of `shares` and `lift`. */
  score: number;
  /** From the first list that has it. Only a pinned id that no list has is without one. */
  item: Item | undefined;
  /** What each list added to the score. */
  shares: number[];
  /** Its rank in each list, from 1, or null where it is absent. */
  ranks: (number | null)[];
  /** What pinning added to the score. */
  lift: number;
}
