import type { ComponentChildren } from 'preact';
import { linkTo, type Place } from '../state/place.ts';
import { useWorkspace } from '../state/workspace.ts';

interface Props {
  to: Partial<Place>;
  class?: string;
  current?: boolean;
  children: ComponentChildren;
}

/** A real link, so it can be copied or opened in another tab. A plain click stays on the page. */
export function Link({ to, current = false, children, ...rest }: Props) {
  const { place, go } = useWorkspace();
  const follow = (event: MouseEvent): void => {
    if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    go(to);
  };
  return (
    <a {...rest} href={linkTo({ ...place, ...to })} aria-current={current ? 'page' : undefined} onClick={follow}>
      {children}
    </a>
  );
}
