import type { SearchOptions } from '@hybrid/search';

export interface SearchCall {
  url: string;
  index: string;
  query: string;
  options: SearchOptions;
  /** The code reads the key from the environment, so that it is safe to share. */
  hasKey: boolean;
}

export function asTypeScript({ url, index, query, options, hasKey }: SearchCall): string {
  const lines = Object.entries(options).map(([name, value]) => `  ${name}: ${JSON.stringify(value)},`);
  return [
    'import { HybridClient } from "@hybrid/client";',
    '',
    `const client = new HybridClient({ url: ${JSON.stringify(url)}${hasKey ? ', key: process.env.HYBRID_KEY' : ''} });`,
    `const index = client.index(${JSON.stringify(index)});`,
    `const { hits } = await index.search(${JSON.stringify(query)}, {`,
    ...lines,
    '});',
    'console.log(hits.map((hit) => hit.id));',
  ].join('\n');
}

export function asCurl({ url, index, query, options, hasKey }: SearchCall): string {
  return [
    `curl ${forShell(`${url}/indexes/${index}/search`)}`,
    "-H 'Content-Type: application/json'",
    ...(hasKey ? ['-H "Authorization: Bearer $HYBRID_KEY"'] : []),
    `-d ${forShell(JSON.stringify({ query, ...options }))}`,
  ].join(' \\\n  ');
}

const forShell = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;
