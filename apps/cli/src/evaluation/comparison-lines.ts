import { type Comparison, type Contrast, formatTest, type Metric, metricLabel } from '@hybrid/eval';
import { counted, harmless, paint, table } from '../output/text.ts';

const LONGEST_QUERY = 70;

const headed = (head: string[], rows: string[][]): string[] =>
  table([head.map((cell) => paint('quiet', cell)), ...rows]);

/** The methods side by side, the last one's tests against the others, and its `mostWorse` largest losses to each. */
export function comparisonLines({ queries, metric, methods, contrasts }: Comparison, mostWorse: number): string[] {
  const all = Object.values(methods);
  const metrics = Object.keys(all[0]!) as Metric[];
  const means = Object.entries(methods).map(([name, scores]) => [
    harmless(name),
    ...metrics.map((each) => {
      const text = scores[each]!.toFixed(3);
      return all.every((other) => other[each]! <= scores[each]!) ? paint('heading', text) : text;
    }),
  ]);
  const lines = headed([counted(queries, 'query', 'queries'), ...metrics.map(metricLabel)], means);
  if (contrasts.length === 0) return lines;
  const head = [
    `${harmless(contrasts[0]!.method)} against`,
    metricLabel(metric),
    '95% interval',
    'p',
    'Better',
    'Worse',
    'Verdict',
  ];
  return [
    ...lines,
    '',
    ...headed(head, contrasts.map(testRow)),
    ...contrasts.flatMap((each) => worseLines(each, mostWorse)),
  ];
}

function testRow(contrast: Contrast): string[] {
  const { baseline, better, worse, significant } = contrast;
  const { difference, interval, p } = formatTest(contrast);
  const verdict = contrast.difference > 0 ? paint('good', 'better') : paint('bad', 'worse');
  return [harmless(baseline), difference, interval, p, `${better}`, `${worse}`, significant ? verdict : 'within noise'];
}

function worseLines({ method, baseline, worseQueries }: Contrast, most: number): string[] {
  const rows = worseQueries
    .slice(0, most)
    .map(({ text, baselineScore, score }) => [
      harmless(text.length > LONGEST_QUERY ? `${text.slice(0, LONGEST_QUERY - 1)}…` : text),
      baselineScore.toFixed(3),
      score.toFixed(3),
    ]);
  const title = `Worse than ${baseline} (${rows.length} of ${worseQueries.length})`;
  return rows.length > 0 ? ['', ...headed([title, baseline, method].map(harmless), rows)] : [];
}
