import { metricLabel } from '@hybrid/eval/metrics';
import { counted, METHOD_NAMES } from '../format.ts';
import { ConfirmButton } from '../parts/confirm-button.tsx';
import { Icon } from '../parts/icon.tsx';
import { Link } from '../parts/link.tsx';
import { useWorkspace } from '../state/workspace.ts';
import { type Evaluation, METRICS } from './run-evaluation.ts';

const MOST_NAMED = 3;

export function QueryTable({ evaluation: { queries, methods, unseen } }: { evaluation: Evaluation }) {
  const { labels } = useWorkspace();
  return (
    <div class="card stack tight">
      <table class="queries">
        <thead>
          <tr>
            <th>{metricLabel(METRICS[0])} by query</th>
            {methods.map(({ method }) => (
              <th key={method} class="toned" data-tone={method}>
                {METHOD_NAMES[method]}
              </th>
            ))}
            <td />
          </tr>
        </thead>
        <tbody>
          {queries.map(({ text }, i) => (
            <tr key={text}>
              <th scope="row">
                <Link to={{ view: 'compare', q: text, prefix: false }}>{text}</Link>
              </th>
              {methods.map(({ method, each }) => (
                <td key={method} data-tone={method}>
                  <span class="shade" style={{ '--value': each[i]! }}>
                    {each[i]!.toFixed(2)}
                  </span>
                </td>
              ))}
              <td>
                <ConfirmButton question="Remove?" onConfirm={() => labels.remove([text])}>
                  <Icon name="trash" /> <span class="unseen">Remove {text}</span>
                </ConfirmButton>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {unseen.length > 0 && (
        <p class="small quiet">
          No search returned {counted(unseen.length, 'label')}, such as {unseen.slice(0, MOST_NAMED).join(', ')}. A
          label is a document's id, or a file's path or name.
        </p>
      )}
    </div>
  );
}
