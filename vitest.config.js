import { defineConfig } from 'vitest/config';

// Vitest finds this file from any package's folder too, and then runs that package alone.
export default defineConfig({
  test: {
    include: ['**/*.test.ts'],
    exclude: ['**/node_modules/**', '**/dist/**', '**/.cache/**'],
    // A sibling package is loaded from its build, as a user would load it.
    server: { deps: { external: [/\/dist\//] } },
    // The first test that needs a model waits for its download.
    testTimeout: 120_000,
    hookTimeout: 300_000,
  },
});
