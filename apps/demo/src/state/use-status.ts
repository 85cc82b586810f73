import type { RemoteIndex, RemoteStatus } from '@hybrid/client';
import { useEffect, useRef } from 'preact/hooks';
import { type Answer, useAnswer } from './use-answer.ts';

const POLL_MS = { embedding: 1000, idle: 10_000 };

export const hasModel = ({ embedder }: RemoteStatus): boolean => embedder !== undefined;

export const isEmbedding = (status: RemoteStatus): boolean => hasModel(status) && status.embedded < status.documents;

/** Results would never hold still if each new vector repeated the search, so only each fifth of them does. */
export const revisionOf = ({ documents, embedded }: RemoteStatus): string =>
  `${documents} ${Math.floor((5 * embedded) / (documents || 1))} ${embedded > 0}`;

/** Follows the index's status. The last one known outlives a failure. */
export function useStatus(index: RemoteIndex): Answer<RemoteStatus> {
  const answer = useAnswer('status', (signal) => index.status({ signal }));
  const known = useRef(answer.value);
  known.current = answer.value ?? known.current;

  useEffect(() => {
    if (answer.loading) return;
    const timer = setTimeout(
      answer.retry,
      answer.value && isEmbedding(answer.value) ? POLL_MS.embedding : POLL_MS.idle,
    );
    return () => clearTimeout(timer);
  }, [answer.loading, answer.value]);

  return { ...answer, value: known.current };
}
