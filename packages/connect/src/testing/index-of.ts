import { HybridIndex } from '@hybrid/search';
import { onTestFinished } from 'vitest';

export const ARTICLES = [
  {
    id: 'kb-1',
    title: 'Bad gateway',
    text: 'Error code 502 means that the upstream server failed.',
    source: 'kb.md',
    location: { line: 3 },
    metadata: { team: 'web' },
  },
  { id: 'kb-2', text: 'Error code 502 also shows on the payroll server.', metadata: { team: 'hr' } },
];

/** An index in memory that is closed when the test ends. */
export async function indexOf(documents = ARTICLES, options = {}) {
  const index = await HybridIndex.open(options);
  onTestFinished(() => index.close());
  await index.upsert(documents);
  return index;
}
