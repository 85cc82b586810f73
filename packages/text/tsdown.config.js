import { portable } from '@hybrid/config/tsdown';
import { notices } from './build/notices.js';
import { stemmersOnly } from './build/stemmers-only.js';

// Stemmers and stop lists are development dependencies, inlined so that users install none of what those packages need.
export default portable({
  entry: ['src/index.ts', 'src/languages/??.ts', 'src/languages/en-porter.ts'],
  deps: { onlyBundle: ['natural', 'stopword', /^@orama\//, /^@nlpjs\//] },
  plugins: [stemmersOnly(), notices()],
});
