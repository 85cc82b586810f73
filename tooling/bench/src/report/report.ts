import { US } from '../frame/contenders.ts';

export interface Place {
  table: string;
  row: string;
}

/** One cell of a table. Tables, rows and columns appear in the order of their first figures. */
export interface Figure extends Place {
  contender: string;
  value: number;
  /** More is better for the last two, and less for the rest. */
  unit: 'ms' | 's' | 'MB' | 'a second' | 'score';
  recall?: number;
  /** The share of a peer's hits that are ours too. */
  agreement?: number;
  /** How many queries were timed, when the time ran out before the last. */
  answered?: number;
}

export interface Target {
  label: string;
  /** Undefined when this run left it out. */
  value: number | undefined;
  /** A ratio unless it says otherwise. */
  unit?: 'score';
  floor?: number;
  goal?: number;
}

export interface Report {
  figures: Figure[];
  targets: Target[];
  /** The rows to draw. */
  plots: Place[];
}

export const rowAt = (figures: Figure[], { table, row }: Place): Figure[] =>
  figures.filter((figure) => figure.table === table && figure.row === row);

export const figureAt = (figures: Figure[], place: Place, contender: string): Figure | undefined =>
  rowAt(figures, place).find((figure) => figure.contender === contender);

/** The figure on a scale where more is better. */
export const merit = ({ value, unit }: Figure): number => (unit === 'a second' || unit === 'score' ? value : 1 / value);

/** How many times better we did than the peer. */
export function lead(figures: Figure[], place: Place, peer: string): number | undefined {
  const [our, their] = [US, peer].map((name) => figureAt(figures, place, name));
  return our && their && merit(our) / merit(their);
}
