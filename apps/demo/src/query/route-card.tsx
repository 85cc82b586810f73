import './route-card.css';
import type { SearchResult } from '@hybrid/search';
import { percent } from '../format.ts';
import { Link } from '../parts/link.tsx';
import { Marked } from '../parts/marked.tsx';

const headlineOf = (vectorShare: number): string =>
  vectorShare === 0.5 ? 'Balanced' : vectorShare < 0.5 ? 'Keywords first' : 'Meaning first';

/** How the query was read, how far each method was trusted, and what each stage took. */
export function RouteCard({ query, result }: { query: string; result: SearchResult }) {
  const { route, timings = {} } = result;
  const vectorShare = route.weights[1] / (route.weights[0] + route.weights[1]);
  return (
    <section class="card route" aria-label="Route">
      <div class="stack tight">
        <p>
          <b>{headlineOf(vectorShare)}</b>{' '}
          <span class="quiet">
            for{' '}
            <q>
              <Marked text={query} spans={route.identifiers} />
            </q>
            .
          </span>{' '}
          {route.reason}
        </p>
        <Caveats result={result} />
        <ul class="timings" aria-label="Time of each stage">
          {Object.entries(timings).map(([stage, time]) => (
            <li key={stage}>
              {stage} <b>{time.toFixed(1)} ms</b>
            </li>
          ))}
        </ul>
      </div>
      <div class="weights small">
        <span class="toned" data-tone="bm25">
          Keywords <b>{percent(1 - vectorShare)}</b>
        </span>
        <span class="toned" data-tone="vector">
          Meaning <b>{percent(vectorShare)}</b>
        </span>
        <div style={{ '--split': percent(1 - vectorShare) }} />
      </div>
    </section>
  );
}

/** What the reader should know before trusting the hits. */
function Caveats({ result: { suggestion, weak, hits, degraded } }: { result: SearchResult }) {
  return (
    <>
      {suggestion && (
        <p class="small">
          Also searched for <Link to={{ q: suggestion, prefix: false, page: 1 }}>{suggestion}</Link>.
        </p>
      )}
      {weak && hits.length > 0 && <p class="small">Nothing matched well. These are only the nearest hits.</p>}
      {degraded && <p class="small">The search went on without its model. {degraded}</p>}
    </>
  );
}
