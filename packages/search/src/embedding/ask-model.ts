import { abortable, HybridError, messageOf } from '@hybrid/core';

/** Calls a model that may be anyone's: it is left behind if it ignores `signal`, and its failures get a code. */
export async function askModel<T>(
  { model }: { model: string },
  signal: AbortSignal | undefined,
  call: () => Promise<T>,
): Promise<T> {
  try {
    return await abortable(signal, call);
  } catch (error) {
    signal?.throwIfAborted();
    if (error instanceof HybridError) throw error;
    throw new HybridError('MODEL_FAILED', `${model} failed: ${messageOf(error)}.`, 'Try again.', { cause: error });
  }
}

/** As `askModel`, and fails if the model has not answered within `timeout` milliseconds. */
export async function askInTime<T>(
  model: { model: string },
  { signal, timeout }: { signal: AbortSignal | undefined; timeout: number },
  call: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const clock = new AbortController();
  const timer = setTimeout(() => {
    clock.abort(new HybridError('MODEL_FAILED', `${model.model} did not answer within ${timeout} ms.`, 'Try again.'));
  }, timeout);
  const stop = signal ? AbortSignal.any([signal, clock.signal]) : clock.signal;
  try {
    return await askModel(model, stop, () => call(stop));
  } finally {
    clearTimeout(timer);
  }
}
