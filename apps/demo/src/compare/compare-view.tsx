import { DocumentPanel } from '../hit/document-panel.tsx';
import { Awaited, Empty } from '../parts/states.tsx';
import { QueryView } from '../query/query-view.tsx';
import { RouteCard } from '../query/route-card.tsx';
import { fusedOptionsOf, readingOf } from '../state/options.ts';
import { useAnswer } from '../state/use-answer.ts';
import { hasModel } from '../state/use-status.ts';
import { useWorkspace } from '../state/workspace.ts';
import { Board } from './board.tsx';
import { FusionControls } from './fusion-controls.tsx';

/** Deeper than the columns go, so that a hit which rose from below them can say from where. */
const LEG_DEPTH = 50;

export function CompareView() {
  if (!hasModel(useWorkspace().status)) {
    return (
      <Empty title="This index has no model">
        <p>It is searched by keyword alone, so there is nothing to compare.</p>
      </Empty>
    );
  }
  return (
    <QueryView>
      <Comparison />
    </QueryView>
  );
}

function Comparison() {
  const { index, place, go, revision } = useWorkspace();
  const options = fusedOptionsOf(place);
  const answer = useAnswer([place.q, options, revision], async (signal) => {
    const shared = { ...readingOf(place), explain: true, highlight: true, signal };
    const [bm25, vector, auto] = await Promise.all([
      index.search(place.q, { ...shared, method: 'bm25', limit: LEG_DEPTH }),
      index.search(place.q, { ...shared, method: 'vector', limit: LEG_DEPTH }),
      index.search(place.q, { ...shared, ...options }),
    ]);
    return { query: place.q, fused: auto, lists: { bm25: bm25.hits, vector: vector.hits, auto: auto.hits } };
  });
  const { value } = answer;
  return (
    <>
      {value && <RouteCard query={value.query} result={value.fused} />}
      <FusionControls routedAlpha={value?.fused.route.weights[1]} />
      <Awaited answer={answer}>{({ query, lists }) => <Board query={query} lists={lists} />}</Awaited>
      {place.doc && value && (
        <DocumentPanel hits={value.lists[place.method]} onClose={() => go({ doc: '', method: 'auto' })} />
      )}
    </>
  );
}
