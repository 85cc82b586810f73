import type { FacetCount } from '@hybrid/search';
import { useState } from 'preact/hooks';
import type { Choice } from '../state/place.ts';
import { useWorkspace } from '../state/workspace.ts';

export function Facets({ facets }: { facets: Record<string, FacetCount[]> }) {
  const { place } = useWorkspace();
  // On a phone the results come first, so the facets start folded.
  const [open] = useState(() => matchMedia('(width >= 48rem)').matches);
  return (
    <details class="facets" open={open}>
      <summary>Filters{place.only.length > 0 && ` (${place.only.length})`}</summary>
      {Object.entries(facets).map(([field, counts]) => (
        <Facet key={field} field={field} counts={counts} />
      ))}
    </details>
  );
}

function Facet({ field, counts }: { field: string; counts: FacetCount[] }) {
  const { place, go } = useWorkspace();
  const chosen = place.only.filter(([other]) => other === field).map(([, value]) => value);
  // A chosen value stays on show without matches, or it could not be unchosen.
  const values = [...new Set([...counts.map(({ value }) => value as Choice[1]), ...chosen])];
  if (values.length === 0) return null;

  const toggle = (value: Choice[1]): void => {
    const others = place.only.filter((choice) => choice[0] !== field || choice[1] !== value);
    go({ only: chosen.includes(value) ? others : [...others, [field, value]], page: 1 });
  };
  const isFile = field === '$source';
  return (
    <fieldset>
      <legend>{isFile ? 'file' : field}</legend>
      {values.map((value) => (
        <label key={value} class="check" title={String(value)}>
          <input type="checkbox" checked={chosen.includes(value)} onChange={() => toggle(value)} />
          <span class="one-line">{isFile ? String(value).split('/').at(-1) : String(value)}</span>
          <span class="small quiet">{counts.find((each) => each.value === value)?.count ?? 0}</span>
        </label>
      ))}
    </fieldset>
  );
}
