import { useEffect, useRef, useState } from 'preact/hooks';
import { linkTo, type Place, placeOf } from './place.ts';

/** Browsers refuse to rewrite the address as often as a slider moves. */
const SETTLE_MS = 150;

export interface Navigation {
  place: Place;
  /** A step that the Back button undoes. */
  go(change: Partial<Place>): void;
  /** A keystroke or a slider's move, which leaves no step in the history. */
  adjust(change: Partial<Place>): void;
}

/** The page's state, kept in step with its address. */
export function usePlace(): Navigation {
  const [place, setPlace] = useState(() => placeOf(location.search));
  const latest = useRef(place);
  const timer = useRef(0);

  const show = (next: Place): void => {
    clearTimeout(timer.current);
    latest.current = next;
    setPlace(next);
  };
  const record = (): void => history.replaceState(null, '', linkTo(latest.current));

  useEffect(() => {
    const restore = (): void => show(placeOf(location.search));
    addEventListener('popstate', restore);
    return () => removeEventListener('popstate', restore);
  }, []);

  return {
    place,
    go(change) {
      record();
      show({ ...latest.current, ...change });
      history.pushState(null, '', linkTo(latest.current));
    },
    adjust(change) {
      show({ ...latest.current, ...change });
      timer.current = window.setTimeout(record, SETTLE_MS);
    },
  };
}
