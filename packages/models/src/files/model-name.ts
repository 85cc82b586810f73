import { existsSync } from 'node:fs';
import { isAbsolute, join, resolve } from 'node:path';
import { invalidOption } from '@hybrid/core';

export const DEFAULT_EMBEDDER = 'sentence-transformers/all-MiniLM-L6-v2';
export const DEFAULT_RERANKER = 'cross-encoder/ms-marco-MiniLM-L6-v2';

/** The default embedder's weights in int8: 23 MB to download instead of 90. */
export const DEFAULT_EMBEDDER_INT8 = 'Xenova/all-MiniLM-L6-v2';

/** Lower-cased, as the hub ignores case. */
const ALIASES = new Map([
  [DEFAULT_EMBEDDER.toLowerCase(), DEFAULT_EMBEDDER],
  [DEFAULT_EMBEDDER_INT8.toLowerCase(), DEFAULT_EMBEDDER],
  ['cross-encoder/ms-marco-minilm-l-6-v2', DEFAULT_RERANKER],
]);

/** No part can be `..` or hold a separator, so a name is safe both in a URL and under the cache folder. */
const HUB_NAME = /^(\w[\w.-]{0,95}\/)?\w[\w.-]{0,95}$/;

/**
 * The one name of a model: `owner/name` on the hub, or a folder's absolute path. Either maps to itself.
 * A name without an owner belongs to `defaultOwner`.
 */
export function canonicalName(model: unknown, defaultOwner: string): string {
  if (typeof model === 'string') {
    if (isAbsolute(model) || /^\.\.?([/\\]|$)/.test(model)) return resolve(model);
    if (model !== '' && existsSync(join(model, 'config.json'))) return resolve(model);
    if (HUB_NAME.test(model)) {
      const name = model.includes('/') ? model : `${defaultOwner}/${model}`;
      return ALIASES.get(name.toLowerCase()) ?? name;
    }
  }
  throw invalidOption('model', model, `a hub name such as "${DEFAULT_EMBEDDER}", or the path of a model's folder`);
}
