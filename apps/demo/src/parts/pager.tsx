import { useWorkspace } from '../state/workspace.ts';

/** Steps through `place.page`. */
export function Pager({ pages }: { pages: number }) {
  const { place, go } = useWorkspace();
  if (pages <= 1 && place.page === 1) return null;
  const turnTo = (page: number): void => {
    go({ page });
    scrollTo({ top: 0 });
  };
  return (
    <nav class="row spread" aria-label="Pages">
      <button
        type="button"
        class="button"
        disabled={place.page === 1}
        onClick={() => turnTo(Math.max(1, Math.min(place.page - 1, pages)))}
      >
        Previous
      </button>
      <span class="small quiet">
        Page {place.page} of {Math.max(1, pages)}
      </span>
      <button type="button" class="button" disabled={place.page >= pages} onClick={() => turnTo(place.page + 1)}>
        Next
      </button>
    </nav>
  );
}
