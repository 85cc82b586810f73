import { metricLabel } from '@hybrid/eval/metrics';
import { METHOD_NAMES, percent } from '../format.ts';
import { type Evaluation, METRICS } from './run-evaluation.ts';

const MEANINGS = {
  'ndcg@10': 'how near the top the answers are',
  'recall@10': 'the share of the answers that is found',
  'precision@10': 'the share of the hits that are answers',
};

export function MethodBars({ methods }: Pick<Evaluation, 'methods'>) {
  return (
    <div class="card stack">
      {METRICS.map((metric) => (
        <figure key={metric} class="bars">
          <figcaption>
            <b>{metricLabel(metric)}</b> <span class="small quiet">{MEANINGS[metric]}</span>
          </figcaption>
          {methods.map(({ method, means }) => (
            <p key={method} data-tone={method}>
              <span>{METHOD_NAMES[method]}</span>
              <span class="bar" style={{ '--value': percent(means[metric]!) }} />
              <span>{means[metric]!.toFixed(3)}</span>
            </p>
          ))}
        </figure>
      ))}
    </div>
  );
}
