import { type Embedder, HybridError, quote, type Reranker } from '@hybrid/core';
import { type Command, Option } from 'commander';

export const NO_MODEL = 'none';

/** Marks a model that an OpenAI-compatible endpoint runs. */
const HOSTED = 'openai:';

export interface ModelFlags {
  model?: string;
  endpoint?: string;
  rerank?: boolean;
  rerankModel?: string;
}

export function addModelFlags(command: Command, { rerank }: { rerank: boolean }): void {
  command
    .optionsGroup('Models:')
    .option('--model <name>', `a hub name, a folder, ${HOSTED}<name>, or ${NO_MODEL} for keywords only`)
    .addOption(new Option('--endpoint <url>', `where an ${HOSTED} model runs`).env('OPENAI_BASE_URL'));
  if (!rerank) return;
  command
    .option('--rerank', 'have a cross-encoder read the first hits')
    .addOption(new Option('--rerank-model <name>', 'rerank with this one').implies({ rerank: true }));
}

/** The embedder of that name, or the default one. It starts nothing until it is asked for a vector. */
export async function embedderFor(model: string | undefined, { endpoint }: ModelFlags): Promise<Embedder | undefined> {
  if (model === NO_MODEL) return undefined;
  if (!model?.startsWith(HOSTED)) return (await import('@hybrid/models')).localEmbedder({ model });
  if (!endpoint) return unreachable(model);
  const { openaiEmbedder, splitModelName } = await import('@hybrid/connect/openai');
  return openaiEmbedder({
    ...splitModelName(model.slice(HOSTED.length)),
    baseUrl: endpoint,
    apiKey: process.env.OPENAI_API_KEY,
  });
}

/**
 * The address always comes from the caller. A default could send text meant for a local server to a public one, and an
 * address kept in the index would let whoever wrote that file collect the key. Failing late leaves keywords working.
 */
function unreachable(model: string): Embedder {
  const refuse = async (): Promise<never> => {
    const remedy = 'Pass --endpoint or set OPENAI_BASE_URL, to https://api.openai.com/v1 for OpenAI itself.';
    throw new HybridError('MODEL_UNAVAILABLE', `There is no address for the model ${quote(model)}.`, remedy);
  };
  return { model, embedQuery: refuse, embedDocuments: refuse };
}

export async function rerankerFor({ rerank, rerankModel }: ModelFlags): Promise<Reranker | undefined> {
  return rerank ? (await import('@hybrid/models')).localReranker({ model: rerankModel }) : undefined;
}
