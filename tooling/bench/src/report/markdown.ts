import { US } from '../frame/contenders.ts';
import { TARGET_RECALL } from '../frame/recall.ts';
import { type Figure, figureAt, lead, type Target } from './report.ts';

const rounded = (value: number, digits: number): string =>
  value.toLocaleString('en', { maximumSignificantDigits: digits });

const distinct = (values: string[]): string[] => [...new Set(values)];
const isPeer = ({ contender }: Figure): boolean => !contender.startsWith(US);

export function formatValue({ value, unit }: Pick<Figure, 'value' | 'unit'>): string {
  return unit === 'score' ? value.toFixed(3) : `${rounded(value, 3)} ${unit}`;
}

/** The value, then in brackets our lead over it and whatever else is known. */
export function formatFigure(figure: Figure, figures: Figure[]): string {
  const ratio = isPeer(figure) && figure.unit !== 'score' ? lead(figures, figure, figure.contender) : undefined;
  const notes = [
    ratio !== undefined && `${rounded(ratio, 2)}×`,
    figure.recall !== undefined && `recall ${figure.recall.toFixed(3)}`,
    figure.agreement !== undefined && `${Math.round(figure.agreement * 100)}% same`,
    figure.answered !== undefined && `n=${figure.answered}`,
  ].filter(Boolean);
  return formatValue(figure) + (notes.length > 0 ? ` (${notes.join(', ')})` : '');
}

/** Padded, so that it reads in a terminal too. */
function grid(header: string[], rows: string[][]): string {
  const widths = header.map((_, column) => Math.max(3, ...[header, ...rows].map((cells) => cells[column]!.length)));
  const line = (cells: string[]) => `| ${cells.map((cell, column) => cell.padEnd(widths[column]!)).join(' | ')} |`;
  return [header, widths.map((width) => '-'.repeat(width)), ...rows].map(line).join('\n');
}

export function figureTables(figures: Figure[]): string[] {
  return distinct(figures.map(({ table }) => table)).map((table) => {
    const cells = figures.filter((figure) => figure.table === table);
    const contenders = distinct(cells.map(({ contender }) => contender));
    const rows = distinct(cells.map(({ row }) => row)).map((row) => {
      const found = contenders.map((contender) => figureAt(cells, { table, row }, contender));
      return [row, ...found.map((figure) => (figure ? formatFigure(figure, cells) : ''))];
    });
    return `### ${table}\n\n${grid(['', ...contenders], rows)}`;
  });
}

function verdict({ value, floor, goal }: Target): string {
  if (value === undefined) return 'not run';
  if (floor !== undefined && value < floor) return '**below the floor**';
  if (goal !== undefined && value >= goal) return 'goal met';
  return floor === undefined ? 'short of the goal' : 'floor met';
}

export function targetTable(targets: Target[]): string {
  const rows = targets.map((target) => {
    const format = (value?: number) =>
      value === undefined ? '' : target.unit ? formatValue({ value, unit: target.unit }) : `${rounded(value, 3)}×`;
    return [target.label, ...[target.value, target.floor, target.goal].map(format), verdict(target)];
  });
  return grid(['Target', 'Measured', 'Floor', 'Goal', 'Verdict'], rows);
}

/** Every cell where a peer did better, and every recall of ours that is short of the target. */
export function losses(figures: Figure[]): string {
  const lines = figures.flatMap((figure) => {
    const start = `- ${figure.table}, ${figure.row}:`;
    if (!isPeer(figure)) {
      return (figure.recall ?? 1) < TARGET_RECALL ? [`${start} our recall is ${figure.recall!.toFixed(3)}.`] : [];
    }
    const ratio = lead(figures, figure, figure.contender) ?? 1;
    const margin = figure.unit === 'score' ? '' : ` by ${rounded(1 / ratio, 3)}×`;
    const recall = (figure.recall ?? 1) < TARGET_RECALL ? `, at a recall of ${figure.recall!.toFixed(3)}` : '';
    return ratio < 1 ? [`${start} ${figure.contender} is ahead${margin}${recall}.`] : [];
  });
  return `### Where we lose\n\n${lines.join('\n') || 'In none of these rows.'}`;
}
