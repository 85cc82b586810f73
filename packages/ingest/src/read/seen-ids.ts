/**
 * A set of strings that keeps 64 bits of hash for each. A `Set` ends at 17 million entries, and would hold on to the
 * text that the ids were cut from. Among ten million ids, the odds that any two are mistaken for one are 1 in 180,000.
 */
export class SeenIds {
  /** Pairs of hashes, with linear probing. A used slot's second hash is odd. */
  #slots = new Int32Array(64);
  #size = 0;

  /** Whether `id` is new. */
  add(id: string): boolean {
    let first = 0x243f6a88;
    let second = 0x13198a2e;
    for (let i = 0; i < id.length; i++) {
      const unit = id.charCodeAt(i);
      first = stir(first ^ unit, 0x85ebca6b);
      second = stir(second + unit + first, 0xc2b2ae35);
    }
    if (!this.#insert(stir(first, 0x9e3779b1), second | 1)) return false;
    if (++this.#size > 0.75 * (this.#slots.length / 2)) this.#grow();
    return true;
  }

  #insert(first: number, second: number): boolean {
    const slots = this.#slots;
    const mask = slots.length - 1;
    let slot = (first << 1) & mask;
    for (; slots[slot + 1] !== 0; slot = (slot + 2) & mask) {
      if (slots[slot] === first && slots[slot + 1] === second) return false;
    }
    slots[slot] = first;
    slots[slot + 1] = second;
    return true;
  }

  #grow(): void {
    const old = this.#slots;
    this.#slots = new Int32Array(old.length * 2);
    for (let slot = 0; slot < old.length; slot += 2) if (old[slot + 1] !== 0) this.#insert(old[slot]!, old[slot + 1]!);
  }
}

function stir(bits: number, multiplier: number): number {
  const product = Math.imul(bits, multiplier);
  return product ^ (product >>> 15);
}
