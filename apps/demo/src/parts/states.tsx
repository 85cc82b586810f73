import './states.css';
import type { ComponentChildren } from 'preact';
import type { Answer } from '../state/use-answer.ts';

export function Empty({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <div class="empty">
      <h2>{title}</h2>
      {children}
    </div>
  );
}

export function Failure({ error, retry }: { error: Error; retry?: () => void }) {
  return (
    <div class="failure" role="alert">
      <p>{error.message}</p>
      {retry && (
        <button type="button" class="button" onClick={retry}>
          Try again
        </button>
      )}
    </div>
  );
}

export function Loading() {
  return (
    <div class="loading" role="status" aria-label="Loading">
      <div />
      <div />
      <div />
    </div>
  );
}

/** An answer in whichever state it is. One that is being replaced stays in view, and fades if that takes long. */
export function Awaited<T>({ answer, children }: { answer: Answer<T>; children: (value: T) => ComponentChildren }) {
  if (answer.error) return <Failure error={answer.error} retry={answer.retry} />;
  if (answer.value === undefined) return <Loading />;
  return (
    <div class="awaited stack" aria-busy={answer.loading}>
      {children(answer.value)}
    </div>
  );
}
