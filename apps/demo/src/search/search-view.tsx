import './search-view.css';
import type { SearchResult } from '@hybrid/search';
import { counted, METHOD_NAMES } from '../format.ts';
import { DocumentPanel } from '../hit/document-panel.tsx';
import { Link } from '../parts/link.tsx';
import { Pager } from '../parts/pager.tsx';
import { Segmented } from '../parts/segmented.tsx';
import { Awaited, Empty } from '../parts/states.tsx';
import { CopySearch } from '../query/copy-search.tsx';
import { QueryView } from '../query/query-view.tsx';
import { RouteCard } from '../query/route-card.tsx';
import { PAGE_SIZE, searchOptionsOf } from '../state/options.ts';
import { useAnswer } from '../state/use-answer.ts';
import { useWorkspace } from '../state/workspace.ts';
import { Facets } from './facets.tsx';
import { HitCard } from './hit-card.tsx';

export function SearchView() {
  return (
    <QueryView>
      <Results />
    </QueryView>
  );
}

function Results() {
  const { index, place, go, revision, facetFields } = useWorkspace();
  const options = searchOptionsOf(place);
  const answer = useAnswer([place.q, options, revision, facetFields], async (signal) => {
    const facets = facetFields.map((field) => ({ field, limit: 8, ignoreOwnFilter: true }));
    const display = { highlight: true, explain: true, facets };
    return { query: place.q, result: await index.search(place.q, { ...options, ...display, signal }) };
  });
  const { query, result } = answer.value ?? {};
  return (
    <>
      {result && <RouteCard query={query!} result={result} />}
      <div class="row spread">
        <div class="row">
          <Segmented
            label="Method"
            names={METHOD_NAMES}
            value={place.method}
            onChange={(method) => go({ method, page: 1 })}
          />
          <p class="count small quiet" role="status">
            {result && counted(result.count!, 'result')}
          </p>
        </div>
        <CopySearch options={options} />
      </div>
      <Awaited answer={answer}>{({ query, result }) => <Hits query={query} result={result} />}</Awaited>
      {place.doc && result && <DocumentPanel hits={result.hits} onClose={() => go({ doc: '' })} />}
    </>
  );
}

function Hits({ query, result: { hits, count = 0, facets = {} } }: { query: string; result: SearchResult }) {
  const { place } = useWorkspace();
  if (hits.length === 0) {
    const narrowed = place.only.length > 0 || place.page > 1;
    return (
      <Empty title="Nothing found">
        <p>Try other words{place.method === 'auto' ? '' : ', or the Hybrid method'}.</p>
        {narrowed && <Link to={{ only: [], page: 1 }}>Search everything</Link>}
      </Empty>
    );
  }
  return (
    <div class="results">
      <Facets facets={facets} />
      <div class="stack">
        <ol class="hits card" aria-label="Results">
          {hits.map((hit) => (
            <HitCard key={hit.id} query={query} hit={hit} best={hits[0]!.score} />
          ))}
        </ol>
        <Pager pages={Math.ceil(count / PAGE_SIZE)} />
      </div>
    </div>
  );
}
