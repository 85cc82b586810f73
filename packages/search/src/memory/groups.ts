/** Ids by a key that they share. */
export class Groups<Key> {
  readonly #members = new Map<Key, Set<string>>();

  get(key: Key): Iterable<string> {
    return this.#members.get(key) ?? [];
  }

  keys(): Iterable<Key> {
    return this.#members.keys();
  }

  /** Undefined stands for no group. */
  move(id: string, from: Key | undefined, to: Key | undefined): void {
    if (from === to) return;
    if (from !== undefined) {
      const members = this.#members.get(from)!;
      members.delete(id);
      if (members.size === 0) this.#members.delete(from);
    }
    if (to !== undefined) this.#members.set(to, (this.#members.get(to) ?? new Set<string>()).add(id));
  }
}
