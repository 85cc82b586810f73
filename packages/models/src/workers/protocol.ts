import type { ErrorCode, Span } from '@hybrid/core';
import type { ModelSpec } from '../model/spec.ts';

/** What a worker can be asked to do. */
export interface Operations {
  embed(text: string, role: keyof ModelSpec['prefixes']): Promise<Float32Array>;
  score(query: string, text: string): Promise<number>;
  split(text: string, lead: string): Span[];
  scripts(): string[];
}

export type Operation = keyof Operations;
export type Request<K extends Operation> = [K, ...Parameters<Operations[K]>];
/** A request as it travels, when its operation no longer matters. */
export type AnyRequest = [Operation, ...unknown[]];
export type Result<K extends Operation> = Awaited<ReturnType<Operations[K]>>;

/** A worker's first message. All later ones are requests. */
export interface Setup {
  spec: ModelSpec;
  runtime: string;
  sessionOptions: Record<string, unknown>;
}

export interface Failure {
  code: ErrorCode;
  problem: string;
  remedy: string;
}

/** A worker answers every message, the set-up too, with one reply, in order. */
export type Reply = { value: unknown } | { failure: Failure };
