import type { EngineCall } from '@hybrid/core';
import { Busy } from '../shared/caller.ts';
import { type Fault, isPassing, type Link, reasonOf } from './link.ts';

export interface Answer {
  status?: number;
  error?: Fault;
  timed_out: boolean;
  _shards: { total: number; successful: number };
  hits: { total: { value: number }; hits: { _score: number; _source: { body: string } }[] };
  aggregations: Record<string, { value: number }>;
}

/**
 * Runs searches in one request. A node that dies in the middle of a search takes its shards out of that answer even
 * though they have replicas, so a partial answer is asked for once more before it is believed.
 */
export function search(
  link: Link,
  index: string,
  bodies: readonly object[],
  call: EngineCall,
  header: object = {},
): Promise<Answer[]> {
  const bulkBody = bodies.map((body) => `${JSON.stringify(header)}\n${JSON.stringify(body)}\n`).join('');
  const ask = async (signal: AbortSignal): Promise<Answer[]> => {
    const { responses } = await link.once<{ responses: Answer[] }>(
      { method: 'POST', path: `${index}/_msearch`, bulkBody },
      signal,
    );
    for (const { status, error } of responses) {
      if (error) throw new (isPassing(status, error) ? Busy : Error)(reasonOf(error));
    }
    return responses;
  };
  return link.caller.call(call, async (signal) => {
    const first = await ask(signal);
    const answers = first.some(isPartial) ? await ask(signal) : first;
    const shards = answers.find(isPartial)?._shards;
    if (!shards) return answers;
    const cause = `Only ${shards.successful} of ${shards.total} shards answered in full.`;
    if (!call.onPartial) throw new Busy(cause);
    call.onPartial(cause);
    return answers;
  });
}

const isPartial = ({ timed_out, _shards }: Answer): boolean => timed_out || _shards.successful < _shards.total;
