import { SHARD_BYTES, SMALL_BYTES } from '../tuning.ts';
import { Machine, sharedMachine } from './machine.ts';
import { RECORDS } from './workspace.ts';

/** The content that the shared machine has a copy of. */
let lodger: Uint8Array | undefined;

/**
 * Bytes that kernels can read. Each WebAssembly memory reserves gigabytes of addresses, and a browser has room for only
 * about a hundred. So a small shard is a plain array, which is copied into the shared machine when it is needed.
 */
export class Shard {
  #content: Uint8Array = new Uint8Array(0);
  #machine: Machine | undefined;

  /** For reading only. Any write may replace it. */
  get content(): Uint8Array {
    return this.#content;
  }

  write(offset: number, bytes: Uint8Array): void {
    this.#reserve(offset + bytes.length);
    this.#content.set(bytes, offset);
    if (lodger === this.#content)
      sharedMachine().bytes.set(this.#content.subarray(offset, offset + bytes.length), RECORDS + offset);
  }

  /** A machine with the content at `RECORDS`. It has it until another shard is opened. */
  open(): Machine {
    if (this.#machine) return this.#machine;
    const machine = sharedMachine();
    if (lodger !== this.#content) machine.bytes.set(this.#content, RECORDS);
    lodger = this.#content;
    return machine;
  }

  #reserve(length: number): void {
    const old = this.#content;
    if (length <= old.length) return;
    const small = length <= SMALL_BYTES;
    const room = Math.min(Math.max(length, old.length * 2), small ? SMALL_BYTES : SHARD_BYTES);
    const growsInPlace = this.#machine !== undefined;
    this.#machine?.reserve(room);
    if (!small) this.#machine ??= new Machine(room);
    this.#content = this.#machine?.bytes.subarray(RECORDS) ?? new Uint8Array(room);
    if (!growsInPlace) this.#content.set(old);
  }
}
