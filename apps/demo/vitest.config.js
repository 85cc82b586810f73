// Without this, Vitest would take vite.config.js in place of the repository's settings.
export { default } from '../../vitest.config.js';
