import { HybridError } from '@hybrid/core';

export interface EndpointOptions {
  /** What comes before `/embeddings`, such as `http://localhost:11434/v1`. OpenAI's by default. */
  baseUrl?: string | undefined;
  /** Sent as a bearer token. For OpenAI itself, and for no other address, the default is `OPENAI_API_KEY`. */
  apiKey?: string | undefined;
  /** Added to each request, such as Azure's `api-key`. */
  headers?: Record<string, string> | undefined;
}

export interface Endpoint {
  url: URL;
  headers: Headers;
  secrets: string[];
}

const OPENAI = 'https://api.openai.com';

/** Shorter values of headers and parameters are settings, and hiding each "1" would garble a message. */
const SHORTEST_SECRET = 6;

/** Checks the address and the credentials. No message here quotes them, as those of `URL` and `Headers` would. */
export function resolveEndpoint({ baseUrl = `${OPENAI}/v1`, apiKey, headers: extra }: EndpointOptions): Endpoint {
  const url = URL.canParse(baseUrl) ? new URL(baseUrl) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
    const remedy = 'Pass one such as http://localhost:11434/v1, and any credentials as apiKey or headers.';
    throw new HybridError('INVALID_OPTION', 'baseUrl is not an HTTP address, or has a user or password in it.', remedy);
  }
  url.pathname = url.pathname.replace(/(\/embeddings)?\/?$/, '/embeddings');

  const { process } = globalThis as { process?: { env: Record<string, string | undefined> } };
  const key = apiKey ?? (url.origin === OPENAI ? process?.env.OPENAI_API_KEY : undefined);
  try {
    const headers = new Headers(extra);
    const values = [...headers.values(), ...url.searchParams.values()].flatMap((value) => [value, ...value.split(' ')]);
    const secrets = values.filter((value) => value.length >= SHORTEST_SECRET).concat(key?.trim() ?? []);
    if (key) headers.set('authorization', `Bearer ${key.trim()}`);
    headers.set('content-type', 'application/json');
    return { url, headers, secrets };
  } catch {
    const remedy = 'Pass strings of plain characters, with no line break inside.';
    throw new HybridError('INVALID_OPTION', 'apiKey or headers cannot be sent over HTTP.', remedy);
  }
}
