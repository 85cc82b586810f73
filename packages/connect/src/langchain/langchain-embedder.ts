import { checkKeys, type Embedder, invalidOption } from '@hybrid/core';
import type { EmbeddingsInterface } from '@langchain/core/embeddings';
import { hostedEmbedder } from '../hosted/hosted-embedder.ts';
import { checkModelName, HOSTED_KEYS, type HostedOptions } from '../hosted/options.ts';

export interface LangchainOptions extends HostedOptions {
  /** The model's name. It is needed only when the embeddings have no `model` or `modelName` of their own. */
  model?: string | undefined;
}

/** The fields in which LangChain's classes keep their credentials. */
const SECRET_FIELD = /key$|token$|secret|password/i;

/**
 * An embedder for any LangChain.js embeddings. An index knows it as `langchain:<model>`.
 * LangChain takes no signal, so a cancelled call returns at once and sends nothing more, but a request in flight ends
 * in its own time.
 */
export function langchainEmbedder(embeddings: EmbeddingsInterface, options: LangchainOptions = {}): Embedder {
  checkKeys('the options of langchainEmbedder', options, ['model', ...HOSTED_KEYS]);
  if (typeof embeddings?.embedQuery !== 'function' || typeof embeddings.embedDocuments !== 'function') {
    throw invalidOption('The embeddings', embeddings, 'an object with embedQuery and embedDocuments');
  }
  const fields: Record<string, unknown> = { ...embeddings };
  const { model = fields.model ?? fields.modelName, ...hosted } = options;
  // A class's name would not do: two models behind one class would pass for each other.
  checkModelName(model);
  const secrets = Object.entries(fields).flatMap(([name, value]) =>
    SECRET_FIELD.test(name) && typeof value === 'string' ? [value] : [],
  );

  return hostedEmbedder(
    {
      model: `langchain:${model}`,
      secrets,
      embed: async (texts, { role }) =>
        role === 'query' ? [await embeddings.embedQuery(texts[0]!)] : embeddings.embedDocuments(texts),
    },
    hosted,
  );
}
