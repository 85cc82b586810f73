import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { defineConfig } from 'vite';

const LICENSES = 'licenses.txt';

/** Vite lists the licences of the code that it bundles, but not that of a font. */
const fontLicense = {
  name: 'font-license',
  generateBundle: {
    order: 'post',
    handler(_options, bundle) {
      const license = readFileSync(createRequire(import.meta.url).resolve('@fontsource-variable/inter/LICENSE'));
      bundle[LICENSES].source += `\n## Inter (OFL-1.1)\n\n${license}`;
    },
  },
};

export default defineConfig({
  base: './',
  logLevel: 'warn',
  plugins: [fontLicense],
  build: { license: { fileName: LICENSES } },
});
