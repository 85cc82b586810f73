import { checkKeys, type Embedder, invalidOption } from '@hybrid/core';
import { type EmbeddingModel, embedMany } from 'ai';
import { hostedEmbedder } from '../hosted/hosted-embedder.ts';
import { HOSTED_KEYS, type HostedOptions } from '../hosted/options.ts';

type ProviderOptions = Parameters<typeof embedMany>[0]['providerOptions'];

export interface AiSdkOptions extends HostedOptions {
  /** Passed to the provider. */
  providerOptions?: ProviderOptions;
  /** Takes the place of `providerOptions` for queries, for a model that is told which kind of text it reads. */
  queryProviderOptions?: ProviderOptions;
}

/** An embedder for one of the AI SDK's embedding models. An index knows it as `<provider>:<model id>`. */
export function aiSdkEmbedder(model: EmbeddingModel, options: AiSdkOptions = {}): Embedder {
  checkKeys('the options of aiSdkEmbedder', options, ['providerOptions', 'queryProviderOptions', ...HOSTED_KEYS]);
  const isName = typeof model === 'string';
  if (!isName && typeof model?.doEmbed !== 'function') {
    throw invalidOption('The model', model, "an embedding model, such as openai.embedding('text-embedding-3-small')");
  }
  const { providerOptions, queryProviderOptions = providerOptions, ...hosted } = options;
  if (!isName && model.supportsParallelCalls === false) hosted.concurrency = 1;

  return hostedEmbedder(
    {
      model: isName ? model : `${model.provider}:${model.modelId}`,
      async embed(values, { role, signal }) {
        const { embeddings } = await embedMany({
          model,
          values,
          abortSignal: signal,
          maxRetries: 0,
          maxParallelCalls: 1,
          providerOptions: role === 'query' ? queryProviderOptions : providerOptions,
        });
        return embeddings;
      },
    },
    hosted,
  );
}
