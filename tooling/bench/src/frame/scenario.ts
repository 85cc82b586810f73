import type { SearchOptions, Setup, Source } from '../host/protocol.ts';
import type { Contender } from './contenders.ts';

/** One set of queries, asked in one way. */
export interface Case {
  row: string;
  queries: Source;
  options: SearchOptions;
  /** The true nearest ids of each query. With them the figure has a recall, and peers are tuned to reach the target. */
  truth?: string[][];
  /** Each contender's time budget. */
  seconds?: number;
}

/** One set of documents, which each contender indexes once and is then asked about. */
export interface Scenario {
  table: string;
  /** What `--sizes` picks it by. */
  size: number;
  /** We come first, because the peers' hits are compared with ours. */
  contenders: Contender[];
  /** The rows that get the time to index and the index's size, if those are wanted. */
  indexingRow?: string;
  sizeRow?: string;
  /** Those whose times to index are compared for a target, and so are taken again in turns. */
  rivals?: Contender[];
  /** Called only if the scenario is run. */
  load(): Promise<Workload>;
}

export interface Corpus {
  documents: Source;
  setup: Partial<Setup>;
}

export interface Workload extends Corpus {
  cases: Case[];
}
