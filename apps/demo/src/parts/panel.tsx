import './panel.css';
import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { Icon } from './icon.tsx';

interface Props {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

/** A side panel. As a modal dialog it holds the focus, closes on Escape and then gives the focus back. */
export function Panel({ title, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => dialog.current!.showModal(), []);
  useLayoutEffect(() => void dialog.current!.scrollTo(0, 0), [title]);
  return (
    <dialog ref={dialog} class="panel" closedby="any" aria-labelledby={heading} onClose={onClose}>
      <div class="panel-head">
        <h2 id={heading}>{title}</h2>
        <button type="button" class="button plain" aria-label="Close" onClick={() => dialog.current!.close()}>
          <Icon name="close" />
        </button>
      </div>
      <div class="panel-body">{children}</div>
    </dialog>
  );
}
