import { US } from '../frame/contenders.ts';
import { formatValue } from './markdown.ts';
import { type Figure, merit } from './report.ts';

const LINE = 22;
const WIDTH = 720;
const BARS_START = 190;
const LONGEST_BAR = 400;
/** Each is legible on both a light and a dark page. */
const COLOURS = { text: '#7d8590', ours: '#2f81f7', peer: '#9ea7b3' };

function label(x: number, y: number, text: string, attributes = ''): string {
  const escaped = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  return `<text x="${x}" y="${y + 13}" ${attributes}>${escaped}</text>`;
}

/** A group of bars for each row of figures. The best has the longest bar, and the rest are in proportion. */
export function plot(rows: Figure[][]): string {
  const shapes: string[] = [];
  let y = 0;
  for (const figures of rows) {
    const ranked = figures.toSorted((a, b) => merit(b) - merit(a));
    const best = ranked[0]!;
    shapes.push(label(0, y, `${best.table}: ${best.row} (longer is better)`, 'font-weight="600"'));
    for (const figure of ranked) {
      y += LINE;
      const length = Math.ceil((LONGEST_BAR * merit(figure)) / merit(best));
      const colour = figure.contender.startsWith(US) ? COLOURS.ours : COLOURS.peer;
      shapes.push(
        label(BARS_START - 8, y, figure.contender, 'text-anchor="end"'),
        `<rect x="${BARS_START}" y="${y}" width="${length}" height="16" rx="2" fill="${colour}"/>`,
        label(BARS_START + length + 8, y, formatValue(figure)),
      );
    }
    y += 2 * LINE;
  }
  const style = `font-family="system-ui, sans-serif" font-size="13" fill="${COLOURS.text}"`;
  const start = `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${y - LINE}" ${style}>`;
  return [start, '<title>Hybrid beside its peers</title>', ...shapes, '</svg>\n'].join('\n');
}
