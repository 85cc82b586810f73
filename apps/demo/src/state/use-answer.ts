import { useEffect, useState } from 'preact/hooks';

export interface Answer<T> {
  /** The last answer stays while the next is on its way, so the page does not flicker. */
  value: T | undefined;
  error: Error | undefined;
  loading: boolean;
  retry(): void;
}

/** Asks again whenever `question` changes as JSON. An earlier request is cancelled, and its answer is never shown. */
export function useAnswer<T>(question: unknown, ask: (signal: AbortSignal) => Promise<T>): Answer<T> {
  const [attempt, setAttempt] = useState(0);
  const [last, setLast] = useState<{ key?: string; value?: T; error?: Error }>({});
  const key = JSON.stringify([question, attempt]);

  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    ask(signal).then(
      (value) => signal.aborted || setLast({ key, value }),
      (error: Error) => signal.aborted || setLast({ key, error }),
    );
    return () => controller.abort();
  }, [key]);

  const loading = last.key !== key;
  return { value: last.value, error: loading ? undefined : last.error, loading, retry: () => setAttempt((n) => n + 1) };
}
