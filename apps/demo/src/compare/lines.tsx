import { type Lists, rankOf } from './lists.ts';

interface Props {
  leg: 'bm25' | 'vector';
  lists: Lists;
  rows: number;
  active: string | undefined;
}

/**
 * A line for each fused hit, from where the leg had it. One that rose from below the column is dashed.
 * Rows are all one height and the drawing's unit is a row, so nothing has to be measured.
 */
export function Lines({ leg, lists, rows, active }: Props) {
  return (
    <svg class="lines" data-tone={leg} viewBox={`0 0 1 ${rows}`} preserveAspectRatio="none" aria-hidden="true">
      {lists.auto.map(({ id }, i) => {
        const rank = rankOf(lists[leg], id);
        if (rank === 0) return null;
        const [from, to] = [Math.min(rank - 0.5, rows), i + 0.5];
        return (
          <path
            key={id}
            d={`M0 ${from}C.5 ${from} .5 ${to} 1 ${to}`}
            data-below={rank > rows}
            data-active={active === undefined ? i === 0 : id === active}
          />
        );
      })}
    </svg>
  );
}
