import { defineConfig } from 'vitest/config';

// These need Chromium or real search engines, so `npm test` leaves them to their own commands.
const SUITES = { browser: process.env.HYBRID_BROWSER, engine: process.env.HYBRID_ENGINES };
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
    // A sibling package is loaded from its build, as a user would load it.
    server: { deps: { external: [/\/dist\//] } },
    // The first test that needs a model waits for its download.
    testTimeout: 120_000,
    hookTimeout: 300_000,
  },
});
