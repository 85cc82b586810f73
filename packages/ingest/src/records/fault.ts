import { HybridError } from '@hybrid/core';
import type { Input } from '../read/input.ts';

/** A fault that many rows can have is reported once, by its first case. */
export class Fault {
  #first = '';
  #count = 0;

  add(description: string): void {
    if (this.#count++ === 0) this.#first = description;
  }

  report(input: Input, remedy: string): void {
    if (this.#count === 0) return;
    const others = this.#count > 1 ? ` (${this.#count.toLocaleString('en')} rows in all)` : '';
    input.complain(new HybridError('INVALID_DOCUMENT', `${this.#first}${others}.`, remedy));
  }
}
