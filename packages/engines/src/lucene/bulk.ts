import type { Cancellable, Refusals } from '@hybrid/core';
import { batches } from '../shared/batches.ts';
import { Busy } from '../shared/caller.ts';
import { type Fault, isPassing, type Link, reasonOf, statusOf } from './link.ts';

export interface Action {
  key: string;
  /** Its lines of the request. */
  lines: string;
}

interface BulkAnswer {
  items: Record<string, { status: number; error?: Fault }>[];
}

const TOO_LARGE = 413;

/** Only the actions that the engine was too busy for are sent again. */
export async function bulk(link: Link, index: string, actions: Iterable<Action>, call: Cancellable): Promise<Refusals> {
  const refusals: Refusals = new Map();
  const send = async (batch: Action[]): Promise<void> => {
    let waiting = batch;
    let retrying: Error | undefined;
    const attempt = async (signal: AbortSignal): Promise<'done' | 'too large'> => {
      retrying = undefined;
      const request = {
        method: 'POST',
        path: `${index}/_bulk`,
        bulkBody: waiting.map(({ lines }) => lines).join(''),
      } as const;
      const answer = await link.once<BulkAnswer>(request, signal).catch((error) => {
        if (statusOf(error) !== TOO_LARGE) throw error;
      });
      if (!answer) return 'too large';
      waiting = waiting.filter(({ key }, i) => {
        const { status, error } = Object.values(answer.items[i]!)[0]!;
        if (error) refusals.set(key, link.caller.scrub(reasonOf(error)));
        else refusals.delete(key);
        return error && isPassing(status, error);
      });
      if (waiting.length === 0) return 'done';
      retrying = new Busy();
      throw retrying;
    };
    // Actions that the engine stays too busy for end up among the refusals, each with its reason.
    const outcome = await link.caller.call(call, attempt).catch((error) => {
      if (!retrying || call.signal?.aborted) throw error;
    });
    if (outcome !== 'too large') return;
    const half = waiting.length >> 1;
    if (half === 0) refusals.set(waiting[0]!.key, 'it is larger than a request may be');
    else for (const part of [waiting.slice(0, half), waiting.slice(half)]) await send(part);
  };
  for (const batch of batches(actions, ({ lines }) => lines.length)) await send(batch);
  return refusals;
}
