import { type Content, html, type Markup } from './markup.ts';

const [WIDTH, HEIGHT] = [440, 250];
const AREA = { left: 44, right: WIDTH - 14, top: 12, bottom: HEIGHT - 42 };

/** How many colours the style sheet has. */
const COLOURS = 6;

type Scale = (value: number) => number;

const scale = (from: number, to: number, start: number, end: number): Scale => {
  return (value) => Math.round(10 * (start + ((value - from) / (to - from || 1)) * (end - start))) / 10;
};

export const colourClass = (series: number): string => `series-${series % COLOURS}`;

function frame(title: string, xLabel: string, y: Scale, ticks: number[], marks: Content): Markup {
  const grid = ticks.map(
    (tick) => html`<path class="grid" d="M${AREA.left} ${y(tick)}H${AREA.right}"/>
      <text x="${AREA.left - 8}" y="${y(tick) + 4}" text-anchor="end">${+tick.toFixed(2)}</text>`,
  );
  return html`<figure><figcaption>${title}</figcaption>
    <svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="${title}">${grid}${marks}
    <text x="${(AREA.left + AREA.right) / 2}" y="${HEIGHT - 4}" text-anchor="middle">${xLabel}</text></svg></figure>`;
}

/** One line for each series, whose values lie from 0 to 1, over the cutoffs on a logarithmic axis. */
export function cutoffPlot(title: string, cutoffs: number[], series: number[][]): Markup {
  const across = scale(0, Math.log(cutoffs.at(-1)!), AREA.left + 8, AREA.right - 8);
  const x = (i: number): number => across(Math.log(cutoffs[i]!));
  // Tenths that enclose the values, since methods often differ by a few hundredths.
  const low = Math.min(9, Math.floor(10 * Math.min(...series.flat())));
  const high = Math.max(low + 1, Math.ceil(10 * Math.max(...series.flat())));
  const y = scale(low / 10, high / 10, AREA.bottom, AREA.top);
  const ticks = Array.from({ length: high - low + 1 }, (_, i) => (low + i) / 10);
  const labels = cutoffs.map(
    (k, i) => html`<text x="${x(i)}" y="${AREA.bottom + 18}" text-anchor="middle">${k}</text>`,
  );
  const lines = series.map(
    (values, line) => html`<g class="${colourClass(line)}">
      <polyline points="${values.map((value, i) => `${x(i)},${y(value)} `)}"/>
      ${values.map((value, i) => html`<circle cx="${x(i)}" cy="${y(value)}" r="3"><title>${value.toFixed(3)}</title></circle>`)}</g>`,
  );
  return frame(title, 'k, the number of hits', y, ticks, [labels, lines]);
}

/** A bar for each query, from the largest gain to the largest loss. */
export function gainPlot(title: string, gains: number[]): Markup {
  const sorted = gains.toSorted((a, b) => b - a);
  const x = scale(0, sorted.length, AREA.left, AREA.right);
  const y = scale(-1, 1, AREA.bottom, AREA.top);
  const bars = (sign: number): string[] =>
    sorted.map((gain, i) => (gain * sign > 0 ? `M${x(i)} ${y(0)}V${y(gain)}H${x(i + 1)}V${y(0)}Z` : ''));
  const marks = html`<path class="gain" d="${bars(1)}"/><path class="loss" d="${bars(-1)}"/>`;
  return frame(title, 'queries, from the largest gain to the largest loss', y, [-1, -0.5, 0, 0.5, 1], marks);
}
