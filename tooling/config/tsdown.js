const shared = {
  entry: ['src/index.ts'],
  target: 'es2023',
  dts: { oxc: true },
  fixedExtension: false,
  logLevel: 'warn',
};

/** A package that runs in Node and in browsers. */
export const portable = (overrides) => ({ ...shared, platform: 'neutral', ...overrides });

/** A package that needs Node. */
export const nodeOnly = (overrides) => ({ ...shared, platform: 'node', ...overrides });
