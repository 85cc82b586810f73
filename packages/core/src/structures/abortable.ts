/** Runs `work`, and leaves it behind as soon as `signal` is aborted, whether or not it stops. */
export async function abortable<T>(signal: AbortSignal | undefined, work: () => PromiseLike<T>): Promise<T> {
  signal?.throwIfAborted();
  let onAbort = (): void => {};
  try {
    return await new Promise<T>((resolve, reject) => {
      onAbort = () => reject(signal?.reason);
      signal?.addEventListener('abort', onAbort);
      Promise.resolve(work()).then(resolve, reject);
    });
  } finally {
    signal?.removeEventListener('abort', onAbort);
  }
}
