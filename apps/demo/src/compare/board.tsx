import './board.css';
import { useState } from 'preact/hooks';
import { PAGE_SIZE } from '../state/options.ts';
import { Column } from './column.tsx';
import { Lines } from './lines.tsx';
import type { Lists } from './lists.ts';

/** The fused hits between those of the two legs. Pointing at a document picks it out in all three. */
export function Board({ query, lists }: { query: string; lists: Lists }) {
  const [active, setActive] = useState<string>();
  const rows = Math.min(PAGE_SIZE, Math.max(1, ...Object.values(lists).map(({ length }) => length)));
  const shared = { query, lists, rows, active };
  return (
    <div class="board" style={{ '--rows': rows }}>
      <Column method="auto" {...shared} onPoint={setActive} />
      <Column method="bm25" {...shared} onPoint={setActive} />
      <Column method="vector" {...shared} onPoint={setActive} />
      <Lines leg="bm25" {...shared} />
      <Lines leg="vector" {...shared} />
      <p class="legend small quiet">
        Beside each hybrid hit are its ranks by{' '}
        <span class="toned" data-tone="bm25">
          BM25
        </span>{' '}
        and by{' '}
        <span class="toned" data-tone="vector">
          vector
        </span>
        . A tick is a labelled answer. Open any hit to see where its score came from.
      </p>
    </div>
  );
}
