import { figure, METHOD_NAMES, type ShownMethod } from '../format.ts';
import { originOf, shortTitleOf } from '../hit/naming.ts';
import { ScoreBar } from '../hit/score-picture.tsx';
import { Icon } from '../parts/icon.tsx';
import { Link } from '../parts/link.tsx';
import { isSampleAnswer } from '../sample.ts';
import { useWorkspace } from '../state/workspace.ts';
import { type Lists, rankOf } from './lists.ts';

const CAPTIONS = { bm25: 'by words', vector: 'by meaning', auto: 'both, fused' };

interface Props {
  method: ShownMethod;
  query: string;
  lists: Lists;
  rows: number;
  active: string | undefined;
  onPoint(id: string | undefined): void;
}

export function Column({ method, query, lists, rows, active, onPoint }: Props) {
  const { labels } = useWorkspace();
  const hits = lists[method].slice(0, rows);
  return (
    <section class="column" data-tone={method} aria-label={METHOD_NAMES[method]}>
      <h2 class="toned">
        {METHOD_NAMES[method]} <span class="small quiet">{CAPTIONS[method]}</span>
      </h2>
      {hits.length === 0 && <p class="no-hits small quiet">No hits</p>}
      <ol onPointerLeave={() => onPoint(undefined)} onFocusOut={() => onPoint(undefined)}>
        {hits.map(({ id, document, score, explanation }, i) => (
          <li
            key={id}
            class={id === active ? 'active' : undefined}
            onPointerEnter={() => onPoint(id)}
            onFocusIn={() => onPoint(id)}
          >
            <Link to={{ doc: id, method }}>
              <span class="rank">{i + 1}</span>
              <span class="name">
                <b class="one-line">{shortTitleOf(document)}</b>
                {(labels.has(query, id) || isSampleAnswer(query, id)) && (
                  <span class="toned" data-tone="other" role="img" aria-label="Relevant">
                    <Icon name="check" />
                  </span>
                )}
              </span>
              {method === 'auto' ? <LegRanks id={id} lists={lists} /> : <span />}
              <span class="one-line quiet">{originOf(document)}</span>
              <span class="score quiet">
                {method === 'auto' && <ScoreBar explanation={explanation} best={hits[0]!.score} />}
                {figure(score, hits[0]!.score)}
              </span>
            </Link>
          </li>
        ))}
      </ol>
    </section>
  );
}

/** Says in words what the lines show. */
function LegRanks({ id, lists }: { id: string; lists: Lists }) {
  return (
    <span class="leg-ranks">
      {(['bm25', 'vector'] as const).map((leg) => {
        const rank = rankOf(lists[leg], id);
        return (
          rank > 0 && (
            <span key={leg} class="toned" data-tone={leg} title={`Rank ${rank} by ${METHOD_NAMES[leg]}`}>
              <span class="unseen">{METHOD_NAMES[leg]} </span>#{rank}
            </span>
          )
        );
      })}
    </span>
  );
}
