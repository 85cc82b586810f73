import { join } from 'node:path';
import { HybridIndex } from '@hybrid/search';
import { sqliteStore } from '@hybrid/sqlite';
import { scratchFolder } from '@hybrid/testkit';
import { describeIndex } from '@hybrid/testkit/index-suite';

describeIndex('the built-in indexes in memory', { HybridIndex, place: () => () => ({}), durable: false });

describeIndex('the built-in indexes over SQLite', {
  HybridIndex,
  place() {
    const path = join(scratchFolder(), 'index.db');
    return () => ({ store: sqliteStore(path) });
  },
});
