const shared = {
  entry: ['src/index.ts'],
  dts: { generator: 'oxc' },
  fixedExtension: false,
  logLevel: 'warn',
};

/** A package that runs in Node and in browsers. */
export const portable = (overrides) => ({ ...shared, platform: 'neutral', target: 'es2024', ...overrides });

/** A package that needs Node. */
export const nodeOnly = (overrides) => ({ ...shared, platform: 'node', target: 'node26', ...overrides });
