import { byScore, type Weights } from '@hybrid/core';
import type { Ranked, SearchRun } from './search-run.ts';

export async function borrowFromNeighbours(_run: SearchRun, entries: Ranked[], _weights: Weights): Promise<Ranked[]> {
  return entries.sort(byScore);
}
