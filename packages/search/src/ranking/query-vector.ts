import { checkVector, type Vector } from '@hybrid/core';
import { askInTime, askModel } from '../embedding/ask-model.ts';
import { requireEmbedder } from '../embedding/pending.ts';
import type { SearchRun } from './search-run.ts';

/** The caller's vector, or the model's. Undefined if there is nothing to embed, or if `auto` goes on without it. */
export async function queryVector(run: SearchRun): Promise<Vector | undefined> {
  const { plan, retrieval, equipment } = run;
  if (plan.vector) return plan.vector;
  const embedder = requireEmbedder(equipment.embedder, `The ${plan.method} method`);
  const { plainText, corrections } = retrieval.keyword;
  // A model reads `ketle` as ketchup. What was typed stays too, since it may be a real word that the index lacks.
  const text = [plainText, ...corrections.map(({ to }) => to)].join(' ');
  if (text.trim() === '' || retrieval.vector.size === 0) return undefined;
  const { signal } = plan.request;
  const embed = async (stop: AbortSignal | undefined): Promise<Vector> => {
    const vector = await embedder.embedQuery(text, { signal: stop });
    checkVector(`The query's vector from ${embedder.model}`, vector, plan.dimensions);
    return vector;
  };
  // Only `auto` has something else to answer with, so only it gives up waiting.
  const asking = (): Promise<Vector> =>
    plan.method === 'auto'
      ? askInTime(embedder, { signal, timeout: equipment.embedTimeout }, embed)
      : askModel(embedder, signal, () => embed(signal));
  return run.orDegrade(run.timed('embed', asking));
}
