import { defineConfig } from 'vitest/config';

// These need Chromium, real search engines or more tools, so `npm test` leaves them to their own commands.
const { HYBRID_BROWSER, HYBRID_DOCS, HYBRID_ENGINES, HYBRID_RELEASE } = process.env;
const SUITES = { browser: HYBRID_BROWSER, docs: HYBRID_DOCS, engine: HYBRID_ENGINES, release: HYBRID_RELEASE };
const patternOf = (suite) => `**/*.${suite}.test.ts`;
const chosen = Object.keys(SUITES).filter((suite) => SUITES[suite]);

// Vitest finds this file from any package's folder too, and then runs that package alone.
export default defineConfig({
  test: {
    include: chosen.length > 0 ? chosen.map(patternOf) : ['**/*.test.ts'],
    exclude: [
      '**/node_modules/**',
      '**/dist/**',
      '**/.cache/**',
      ...(chosen.length > 0 ? [] : Object.keys(SUITES).map(patternOf)),
    ],
    globalSetup: HYBRID_RELEASE ? [`${import.meta.dirname}/tooling/release/src/release.js`] : [],
    // A sibling package is loaded from its build, as a user would load it.
    server: { deps: { external: [/\/dist\//] } },
    // The first test that needs a model waits for its download, and the release tests wait for whole installs.
    testTimeout: HYBRID_RELEASE ? 900_000 : 120_000,
    hookTimeout: HYBRID_RELEASE ? 900_000 : 300_000,
  },
});
