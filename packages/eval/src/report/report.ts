import { type CompareOptions, type Comparison, type Contrast, compare, type Runs } from '../metrics/compare.ts';
import type { LabelledQuery } from '../metrics/labels.ts';
import { evaluate, type Metric, measureEach, metricLabel } from '../metrics/measure.ts';
import { gainsOver } from '../metrics/significance.ts';
import { formatTest } from './figures.ts';
import { type Content, html, type Markup } from './markup.ts';
import { colourClass, cutoffPlot, gainPlot } from './plots.ts';
import { STYLE } from './style.ts';

export interface ReportOptions extends CompareOptions {
  title?: string | undefined;
}

const CUTOFFS = [1, 2, 3, 5, 10, 20, 50, 100];

/** What `compare` finds, with plots, as one HTML page that has no script and loads nothing. */
export function htmlReport(runs: Runs, queries: readonly LabelledQuery[], options: ReportOptions = {}): string {
  const { title = 'Search evaluation', ...compareOptions } = options;
  const comparison = compare(runs, queries, compareOptions);
  return html`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>${STYLE}</head><body><main>
<h1>${title}</h1>
<p>Means over ${comparison.queries.toLocaleString('en')} queries. The best in each column is bold.</p>
${meansTable(comparison)}
<div class="plots">${cutoffPlots(runs, queries)}</div>
${comparison.contrasts.length > 0 ? contrastSections(comparison, runs, queries) : ''}
</main></body></html>
`.source;
}

function table(head: Content[], rows: Content[][]): Markup {
  return html`<div class="table"><table><thead><tr>${head.map((cell) => html`<th>${cell}</th>`)}</tr></thead>
    <tbody>${rows.map((row) => html`<tr>${row.map((cell) => html`<td>${cell}</td>`)}</tr>\n`)}</tbody></table></div>`;
}

function meansTable({ methods }: Comparison): Markup {
  const all = Object.values(methods);
  const metrics = Object.keys(all[0]!) as Metric[];
  const rows = Object.entries(methods).map(([name, means], i) => [
    html`<span class="key ${colourClass(i)}"></span>${name}`,
    ...metrics.map((metric) => {
      const text = means[metric]!.toFixed(3);
      return all.every((other) => other[metric]! <= means[metric]!) ? html`<strong>${text}</strong>` : text;
    }),
  ]);
  return table(['Method', ...metrics.map(metricLabel)], rows);
}

function cutoffPlots(runs: Runs, queries: readonly LabelledQuery[]): Markup[] {
  // Past the longest list a curve would go flat, as if there were nothing more to find.
  let depth = CUTOFFS[1]!;
  for (const run of Object.values(runs)) for (const hits of run.values()) depth = Math.max(depth, hits.length);
  const cutoffs = CUTOFFS.filter((k) => k <= depth);
  return (['ndcg', 'recall'] as const).map((measure) => {
    const metrics = cutoffs.map((k): Metric => `${measure}@${k}`);
    const series = Object.values(runs).map((run) => Object.values(evaluate(run, queries, metrics)));
    return cutoffPlot(`${metricLabel(measure)}@k`, cutoffs, series);
  });
}

function contrastSections({ contrasts, metric }: Comparison, runs: Runs, queries: readonly LabelledQuery[]): Markup {
  const { method } = contrasts[0]!;
  const label = metricLabel(metric);
  const scoresOf = (name: string): number[] => measureEach(metric, runs[name]!, queries);
  const rows = contrasts.map((contrast) => {
    const { difference, interval, p } = formatTest(contrast);
    const [tone, verdict] = contrast.difference > 0 ? ['gain', 'better'] : ['loss', 'worse'];
    const conclusion = contrast.significant ? html`<strong class="${tone}">${verdict}</strong>` : 'within noise';
    return [contrast.baseline, difference, interval, p, contrast.better, contrast.worse, conclusion];
  });
  const plots = contrasts.map(({ baseline }) =>
    gainPlot(`${label}: ${method} minus ${baseline}`, gainsOver(scoresOf(method), scoresOf(baseline))),
  );
  return html`<h2>${method} against the others</h2>
    <p>Paired t-tests, with p adjusted for the number of comparisons.</p>
    ${table(['Against', label, '95% interval', 'p', 'Queries better', 'Queries worse', 'Verdict'], rows)}
    <div class="plots">${plots}</div>
    <h2>Queries that got worse</h2>
    <p>Each has its ${label}, and in brackets the rank of its first relevant hit.</p>${contrasts.map(worseQueries)}`;
}

function worseQueries({ method, baseline, worseQueries: outcomes }: Contrast): Markup {
  if (outcomes.length === 0) return html`<p>None is worse than under ${baseline}.</p>`;
  const cell = (score: number, rank: number | null): string => `${score.toFixed(3)} (${rank ?? 'none'})`;
  const rows = outcomes.map((query) => [
    query.text,
    cell(query.baselineScore, query.baselineRank),
    cell(query.score, query.rank),
  ]);
  return html`<details><summary>${outcomes.length} worse than under ${baseline}</summary>
    ${table(['Query', baseline, method], rows)}</details>`;
}
