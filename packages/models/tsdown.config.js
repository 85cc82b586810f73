import { nodeOnly } from '@hybrid/config/tsdown';

/** What the tokenizers import for downloads, tensors and chat templates. None of it runs here. */
const UNUSED = /^(\.\/utils\/(hub|tensor)\.js|@huggingface\/jinja)$/;

/** Left in, those imports would bring along sharp and a second model runtime. */
const tokenizersOnly = {
  name: 'tokenizers-only',
  resolveId: (id) => (UNUSED.test(id) ? '\0unused' : null),
  load: (id) => (id === '\0unused' ? 'export let getModelJSON, Tensor, Template;' : null),
};

const NOTICE = `/*! Includes the tokenizers of @xenova/transformers 2.17.2 by Joshua Lochner, with unused parts removed.
 * They are under the Apache License 2.0: see licenses/xenova-transformers.txt. */`;

export default [
  nodeOnly(),
  // The worker is one file that imports nothing but the runtime, because every search command waits for it to load.
  nodeOnly({
    entry: { worker: 'src/workers/main.ts' },
    dts: false,
    deps: { alwaysBundle: ['@hybrid/core'], onlyBundle: ['@xenova/transformers'] },
    plugins: [tokenizersOnly],
    banner: NOTICE,
    copy: [
      { from: 'node_modules/@xenova/transformers/LICENSE', to: 'dist/licenses', rename: 'xenova-transformers.txt' },
    ],
  }),
];
