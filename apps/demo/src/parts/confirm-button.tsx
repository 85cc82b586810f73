import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';

interface Props {
  question: string;
  onConfirm(): void;
  children: ComponentChildren;
}

/** For what cannot be undone: the first press asks, the second acts, and leaving the button takes it back. */
export function ConfirmButton({ question, onConfirm, children }: Props) {
  const [asking, setAsking] = useState(false);
  const press = (): void => {
    if (asking) onConfirm();
    setAsking(!asking);
  };
  return (
    <button
      type="button"
      class={asking ? 'button danger' : 'button plain'}
      onClick={press}
      onBlur={() => setAsking(false)}
    >
      {asking ? question : children}
    </button>
  );
}
