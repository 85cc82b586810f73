const FEWEST_SLOTS = 64;
const FNV_PRIME = 0x01000193;

/**
 * Finds where an id last stands in a list that only grows. A new process must fill this before its first hybrid search,
 * and for a million ids a `Map` takes four times as long, and over four times the memory.
 */
export class IdSlots {
  readonly #ids: readonly string[];
  /** Open addressing, at most half full. A slot holds a place plus 1, under the high bits of its id's hash. */
  #slots = new Int32Array(FEWEST_SLOTS);
  #filed = 0;
  /** Random, so that no fixed list of ids collides in every index. */
  readonly #seed = (Math.random() * 2 ** 32) | 0;

  constructor(ids: readonly string[]) {
    this.#ids = ids;
  }

  /** -1 if it is not in the list. */
  find(id: string): number {
    if (this.#filed < this.#ids.length) this.#catchUp();
    return this.#placeIn(this.#slotOf(id, this.#hash(id)));
  }

  #catchUp(): void {
    const ids = this.#ids;
    if (ids.length * 2 > this.#slots.length) {
      this.#slots = new Int32Array(2 ** (32 - Math.clz32(ids.length * 2)));
      this.#filed = 0;
    }
    while (this.#filed < ids.length) {
      const id = ids[this.#filed++]!;
      const hash = this.#hash(id);
      this.#slots[this.#slotOf(id, hash)] = (hash & -this.#slots.length) | this.#filed;
    }
  }

  #hash(id: string): number {
    let hash = this.#seed;
    for (let i = 0; i < id.length; i++) hash = Math.imul(hash ^ id.charCodeAt(i), FNV_PRIME);
    return hash ^ (hash >>> 15);
  }

  /** The slot that holds the id, or the empty one where it belongs. */
  #slotOf(id: string, hash: number): number {
    const slots = this.#slots;
    const mask = slots.length - 1;
    for (let slot = hash & mask; ; slot = (slot + 1) & mask) {
      const held = slots[slot]!;
      if (held === 0 || (((held ^ hash) & ~mask) === 0 && this.#ids[this.#placeIn(slot)] === id)) return slot;
    }
  }

  #placeIn(slot: number): number {
    return (this.#slots[slot]! & (this.#slots.length - 1)) - 1;
  }
}
