import { type Engine, HybridError } from '@hybrid/core';
import { type EngineOptions, hidden } from './shared/options.ts';

/** Each adapter, and the client that it needs. */
const ADAPTERS: Record<string, [client: string, load: () => Promise<(options: never) => Engine>]> = {
  opensearch: ['@opensearch-project/opensearch', async () => (await import('./opensearch/index.ts')).opensearch],
  elasticsearch: ['@elastic/elasticsearch', async () => (await import('./elasticsearch/index.ts')).elasticsearch],
  weaviate: ['weaviate-client', async () => (await import('./weaviate/index.ts')).weaviate],
  chroma: ['chromadb', async () => (await import('./chroma/index.ts')).chroma],
};

/** An `@` after the hosts is refused: what comes before it is then part of a password, and must not reach a message. */
const ADDRESS = /^([a-z]+)\+(https?):\/\/([^/?#]*@)?([^/?#@]+)(?:\/([^/?#@]*))?(?:\?([^#@]*))?$/;
const NUMBERS = ['timeout', 'retries', 'shards', 'replicas', 'grpcPort'];
const FLAGS = ['adopt', 'readOnly'];
const CODE_ONLY = ['url', 'client'];

/**
 * The engine at an address such as `opensearch+https://user:password@node1:9200,node2:9200/products?shards=3`.
 * The path is its `name`, and the query holds its other options. Only that engine's client is loaded.
 */
export async function engineAt(address: string, options: Partial<EngineOptions> = {}): Promise<Engine> {
  const [, kind = '', protocol, login = '', hosts, name, query] = ADDRESS.exec(address) ?? [];
  if (!Object.hasOwn(ADAPTERS, kind)) {
    const kinds = Object.keys(ADAPTERS).join(', ');
    const form = `Write <engine>+http(s)://host:port/name, with one of ${kinds}.`;
    throw hidden(
      "That is not an engine's address.",
      `${form} Percent-encode any / ? # or @ in a password or an option.`,
    );
  }
  const [client, load] = ADAPTERS[kind]!;
  const adapter = await load().catch((error) => {
    if (error.code !== 'ERR_MODULE_NOT_FOUND' || !error.message.includes(`'${client}'`)) throw error;
    throw new HybridError('UNSUPPORTED', `The client for ${kind} is not installed.`, `Run \`npm install ${client}\`.`);
  });
  const given = Object.fromEntries(Array.from(new URLSearchParams(query), ([key, text]) => [key, parsed(key, text)]));
  const misplaced = CODE_ONLY.find((key) => key in given);
  if (misplaced) throw hidden(`An address cannot set \`${misplaced}\`.`, 'Pass it to the adapter in code.');
  // A caller that only reads must create nothing, whatever the address allows.
  if (options.readOnly && given.readOnly === false) given.readOnly = true;
  const url = hosts!.split(',').map((host) => `${protocol}://${login}${host}`);
  return adapter({ ...options, ...given, url, ...(name && { name }) } as never);
}

/** What is not of the option's type stays text, for the adapter to refuse by name. */
function parsed(key: string, text: string): unknown {
  if (NUMBERS.includes(key) && /^\d+$/.test(text)) return Number(text);
  return FLAGS.includes(key) && ['', 'true', 'false'].includes(text) ? text !== 'false' : text;
}
