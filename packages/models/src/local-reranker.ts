import { type Cancellable, checkQuery, checkTexts, type Reranker } from '@hybrid/core';
import { DEFAULT_RERANKER } from './files/model-name.ts';
import { type ModelOptions, resolveOptions } from './options.ts';
import { ModelHost } from './workers/model-host.ts';

export interface LocalReranker extends Reranker {
  /** One logit for each text, in order. A pair that is longer than the window loses the end of its longer part. */
  score(query: string, texts: string[], options?: Cancellable): Promise<number[]>;
  /** Ends the model's processes, and fails the calls in flight. A script exits without it. */
  close(): Promise<void>;
}

/**
 * A reranker that runs a cross-encoder on this machine, cross-encoder/ms-marco-MiniLM-L6-v2 by default.
 * Nothing is downloaded or started until the first call.
 */
export function localReranker(options: ModelOptions = {}): LocalReranker {
  const settings = resolveOptions(options, DEFAULT_RERANKER);
  const host = new ModelHost('rerank', settings);

  return {
    model: settings.model,

    async score(query, texts, { signal } = {}) {
      checkQuery(query);
      checkTexts(texts);
      if (texts.length === 0) return [];
      const requests = texts.map((text): ['score', string, string] => ['score', query, text]);
      return host.use(signal, ({ bulk }) => bulk.run<'score'>(requests, { signal }));
    },

    close: () => host.close(),
  };
}
