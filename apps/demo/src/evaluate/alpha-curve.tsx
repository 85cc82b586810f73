import { metricLabel } from '@hybrid/eval/metrics';
import { useState } from 'preact/hooks';
import { Segmented } from '../parts/segmented.tsx';
import { type Evaluation, METRICS } from './run-evaluation.ts';

const TICKS = [0, 0.25, 0.5, 0.75, 1];
const NAMES = Object.fromEntries(METRICS.map((metric) => [metric, metricLabel(metric)]));

/** Positions are percentages, so the plot stretches to any width while its text and dots keep their size. */
export function AlphaCurve({ evaluation: { curve, methods } }: { evaluation: Evaluation }) {
  const [metric, setMetric] = useState<string>(METRICS[0]);
  const points = curve.map(({ alpha, means }) => ({ alpha, value: means[metric]! }));
  const routed = methods.find(({ method }) => method === 'auto')!.means[metric]!;
  const best = points.reduce((a, b) => (b.value > a.value ? b : a));
  const top = Math.max(best.value, routed) > 0.2 ? 1 : 0.2;
  const x = (alpha: number): string => `${100 * alpha}%`;
  const y = (value: number): string => `${100 - (100 * value) / top}%`;
  const readout = points.map(({ alpha, value }) => `${value.toFixed(3)} at ${alpha}`).join(', ');
  return (
    <figure class="card curve">
      <figcaption class="row spread">
        <b>A fixed blend, by alpha</b>
        <Segmented label="Metric" names={NAMES} value={metric} onChange={setMetric} />
      </figcaption>
      <div class="plot">
        <svg role="img" aria-label={`${NAMES[metric]} by alpha: ${readout}`}>
          {TICKS.map((tick) => (
            <g key={tick}>
              <line class="grid" x2="100%" y1={y(tick * top)} y2={y(tick * top)} />
              <text y={y(tick * top)} dx="-8" dy="4" text-anchor="end">
                {(tick * top).toFixed(2)}
              </text>
              <text x={x(tick)} y="100%" dy="18" text-anchor="middle">
                {tick}
              </text>
            </g>
          ))}
          <line class="routed" x2="100%" y1={y(routed)} y2={y(routed)} />
          {points.map(({ alpha, value }, i) => {
            const before = points[i - 1] ?? { alpha, value };
            return (
              <g key={alpha}>
                <line x1={x(before.alpha)} y1={y(before.value)} x2={x(alpha)} y2={y(value)} />
                <circle cx={x(alpha)} cy={y(value)} r={alpha === best.alpha ? 5.5 : 3}>
                  <title>{`${value.toFixed(3)} at alpha ${alpha}`}</title>
                </circle>
              </g>
            );
          })}
        </svg>
      </div>
      <p class="ends row spread small">
        <span class="toned" data-tone="bm25">
          Keywords only
        </span>
        <span class="toned" data-tone="vector">
          Meaning only
        </span>
      </p>
      <p class="small quiet">
        The best is {best.value.toFixed(3)}, at alpha {best.alpha}. The dashed line is Hybrid, which picks an alpha for
        each query: {routed.toFixed(3)}.
      </p>
    </figure>
  );
}
