import type { Embedder, Field, IndexSettings, Store } from '@hybrid/core';

/** What planning a write needs to know of an index. */
export interface WriteContext {
  readonly store: Pick<Store, 'get' | 'embedding' | 'idsWithText'>;
  readonly settings: IndexSettings;
  readonly fields: readonly Field[];
  /** Known to be the index's own model. */
  readonly embedder: Embedder | undefined;
  /** Whether a write waits for its vectors. */
  readonly embedsOnWrite: boolean;
}
