import { defineConfig } from 'vite';

export default defineConfig({
  base: './',
  logLevel: 'warn',
  build: { license: { fileName: 'licenses.txt' } },
});
