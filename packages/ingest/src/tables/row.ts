/** Text is trimmed, and an empty cell is `''`. */
export type Cell = string | number | boolean;

export interface Row {
  cells: Cell[];
  /** The line on which it starts, or its row in a sheet. From 1. */
  line: number;
}

export const filledIn = ({ cells }: Row): number => cells.reduce<number>((sum, cell) => sum + Number(cell !== ''), 0);

export const sizeOf = ({ cells }: Row): number => cells.reduce<number>((sum, cell) => sum + String(cell).length + 1, 0);
