import type { Report } from '../report/report.ts';

/** What the command line asked for. */
export interface Context {
  /** The folder of collections. */
  data: string;
  /** Where to keep what is derived from `data`. */
  cache: string;
  /** Do only what is not timed. The report is thrown away. */
  prepare: boolean;
  cpuClock: boolean;
  /** Each narrows the run, when given. Peers are named in lower case. */
  sizes?: number[] | undefined;
  peers?: string[] | undefined;
  rows?: RegExp | undefined;
}

/** To add one, list it in suites.ts and give it a pair of markers in docs/benchmarks.md. */
export type Suite = (context: Context) => Promise<Report>;
