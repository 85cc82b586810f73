import { checkKeys, checkNumber, type Embedder, knownPrefixes, LIMITS, type Vector } from '@hybrid/core';
import { hostedEmbedder } from '../hosted/hosted-embedder.ts';
import { checkModelName, HOSTED_KEYS, type HostedOptions } from '../hosted/options.ts';
import { type EndpointOptions, resolveEndpoint } from './endpoint.ts';

export interface OpenaiOptions extends EndpointOptions, HostedOptions {
  /** The service's name for the model, such as `text-embedding-3-small`. */
  model: string;
  /** Asks for shorter vectors, from a model that offers them. */
  dimensions?: number | undefined;
}

interface Answer {
  data?: ({ index?: number; embedding: Vector } | null)[];
  error?: string | { message?: string };
}

const KEYS = ['model', 'baseUrl', 'apiKey', 'headers', 'dimensions', ...HOSTED_KEYS];

/** An embedder for OpenAI, or any service with its `/embeddings` call. An index knows it as `openai:<model>`. */
export function openaiEmbedder(options: OpenaiOptions): Embedder {
  checkKeys('the options of openaiEmbedder', options, KEYS);
  const { model, dimensions, baseUrl, apiKey, headers: extraHeaders, ...hosted } = options;
  checkModelName(model);
  if (dimensions !== undefined)
    checkNumber('dimensions', dimensions, { min: 1, max: LIMITS.dimensions, integer: true });
  const { url, headers, secrets } = resolveEndpoint({ baseUrl, apiKey, headers: extraHeaders });

  async function embed(input: string[], { signal }: { signal: AbortSignal }): Promise<Vector[]> {
    const body = JSON.stringify({ model, input, dimensions });
    // A redirect would carry the texts, and any key in `headers`, to an address that the user did not choose.
    return readVectors(await fetch(url, { method: 'POST', headers, body, signal, redirect: 'manual' }));
  }

  return hostedEmbedder({ model: `openai:${model}`, embed, secrets, usualPrefixes: knownPrefixes([model]) }, hosted);
}

async function readVectors(response: Response): Promise<Vector[]> {
  const { ok, status, statusText, headers } = response;
  const text = await response.text();
  const { data, error } = parse(text);
  // Services may answer out of order.
  if (ok && Array.isArray(data))
    return data.sort((a, b) => (a?.index ?? 0) - (b?.index ?? 0)).map((item) => item?.embedding ?? []);
  const explanation = typeof error === 'string' ? error : error?.message;
  throw Object.assign(new Error(explanation ?? (ok ? 'the answer holds no vectors' : text || statusText)), {
    status,
    headers,
  });
}

function parse(text: string): Answer {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return {};
  }
}
