import { Pacer, type TieBreak } from '@hybrid/core';
import { hasDrifted } from '../codes/centre.ts';
import type { Rows } from '../rows/rows.ts';
import { DEAD_SHARE, FEWEST_APPROXIMATE_ROWS } from '../tuning.ts';
import { type Calibration, checkRecall } from './recall-check.ts';

/** Slicing this many words of signs takes about a millisecond. */
const WORDS_A_STEP = 128;

/** What is saved. */
export interface UpkeepState {
  /** How many more rows may be added or removed before the next review. */
  untilReview: number;
  calibration?: Calibration;
}

export function isUpkeepState({ untilReview, calibration }: UpkeepState): boolean {
  return Number.isInteger(untilReview) && (calibration === undefined || calibration.widening >= 1);
}

/** The work that writes put off. One job runs at a time, and any read or write may come between its steps. */
export class Upkeep {
  state: UpkeepState = { untilReview: 0 };
  readonly #rows: Rows;
  readonly #ties: TieBreak;
  #job: Generator<void> | undefined;

  constructor(rows: Rows, ties: TieBreak) {
    this.#rows = rows;
    this.#ties = ties;
  }

  /** Works for a few milliseconds, and says whether more remains. `thorough` also does what would not yet pay. */
  step(thorough = false): boolean {
    this.#job ??= this.#nextJob(thorough);
    for (const pacer = new Pacer(); this.#job && !pacer.due;) {
      if (this.#job.next().done) this.#job = this.#nextJob(thorough);
    }
    return this.#job !== undefined;
  }

  /** Does all that there is to do. */
  finish(): void {
    while (this.step(true));
    if (this.#rows.full.cold) for (const _ of this.#rows.full.warm());
  }

  #nextJob(thorough: boolean): Generator<void> | undefined {
    const { map, codes, full } = this.#rows;
    if (map.length - map.liveRows > (thorough ? 0 : map.length * DEAD_SHARE)) return this.#rows.reclaim();
    if (codes?.signs?.fresh === false) return this.#sliceSigns();
    if (codes && this.state.untilReview <= 0) return this.#review();
    return full.cold && full.inDemand ? full.warm() : undefined;
  }

  *#sliceSigns(): Generator<void> {
    yield this.#rows.codes?.signs?.refresh(WORDS_A_STEP);
  }

  /** Due whenever as many rows have changed as there were at the last, so its cost for each write is constant. */
  *#review(): Generator<void> {
    const rows = this.#rows;
    const spread = rows.spread();
    yield;
    if (hasDrifted(rows.codes!.coder.centre, spread)) {
      // A dead row cannot be read, and its code would pass every sieve.
      yield* rows.reclaim();
      if (rows.codes) yield* rows.recode(spread.centre);
    }
    while (rows.codes?.signs?.fresh === false) yield* this.#sliceSigns();
    const { length, liveRows } = rows.map;
    if (length < FEWEST_APPROXIMATE_ROWS) {
      this.state = { untilReview: Math.max(1, Math.min(liveRows, FEWEST_APPROXIMATE_ROWS - length)) };
    } else {
      this.state = { untilReview: Math.max(1, liveRows), calibration: yield* checkRecall(rows, this.#ties) };
    }
  }
}
