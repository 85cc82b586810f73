import './evaluate-view.css';
import { useState } from 'preact/hooks';
import { counted } from '../format.ts';
import { ConfirmButton } from '../parts/confirm-button.tsx';
import { Link } from '../parts/link.tsx';
import { Awaited, Empty } from '../parts/states.tsx';
import { useAnswer } from '../state/use-answer.ts';
import { hasModel } from '../state/use-status.ts';
import { useWorkspace } from '../state/workspace.ts';
import { AlphaCurve } from './alpha-curve.tsx';
import { writeLabels } from './label-file.ts';
import { LabelLoader } from './label-loader.tsx';
import { MethodBars } from './method-bars.tsx';
import { QueryTable } from './query-table.tsx';
import { runEvaluation } from './run-evaluation.ts';

export function EvaluateView() {
  const { labels } = useWorkspace();
  if (labels.grades.size === 0) {
    return (
      <Empty title="Which method is best for your queries?">
        <p>
          Mark the right answers as relevant in <Link to={{ view: 'search' }}>Search</Link>, or load a CSV or JSON file
          with the columns <code>query</code> and <code>relevant</code>. Each method is then scored on them.
        </p>
        <LabelLoader />
      </Empty>
    );
  }
  const file = `data:application/jsonl,${encodeURIComponent(writeLabels(labels.grades))}`;
  return (
    <>
      <div class="row spread">
        <h2>{counted(labels.grades.size, 'labelled query', 'labelled queries')}</h2>
        <LabelLoader>
          <a class="button" href={file} download="queries.jsonl">
            Download
          </a>
          <ConfirmButton question="Clear every label?" onConfirm={() => labels.remove(labels.grades.keys())}>
            Clear
          </ConfirmButton>
        </LabelLoader>
      </div>
      <Scores />
    </>
  );
}

function Scores() {
  const { index, status, revision, labels } = useWorkspace();
  const [progress, onProgress] = useState(0);
  const answer = useAnswer([[...labels.grades], revision], (signal) =>
    runEvaluation(index, labels.grades, { hasModel: hasModel(status), signal, onProgress }),
  );
  return (
    <>
      {answer.loading && <progress aria-label="Running the queries" value={progress} />}
      <Awaited answer={answer}>
        {(evaluation) => (
          <>
            <div class="plots">
              <MethodBars methods={evaluation.methods} />
              {evaluation.curve.length > 0 && <AlphaCurve evaluation={evaluation} />}
            </div>
            <QueryTable evaluation={evaluation} />
          </>
        )}
      </Awaited>
    </>
  );
}
