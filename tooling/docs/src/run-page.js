// Runs `page.mjs` in the current folder, with stand-ins for the services that the manual calls.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { formatWithOptions } from 'node:util';

const HYBRID_SERVE = 'http://127.0.0.1:7707';
const { fetch } = globalThis;
let starting;

process.env.OPENAI_API_KEY = 'stand-in';

globalThis.fetch = async (address, options) => {
  const url = String(address);
  if (url.endsWith('/embeddings')) {
    const { input } = JSON.parse(options.body);
    return Response.json({ data: input.map((text, index) => ({ index, embedding: [1, text.length] })) });
  }
  if (!url.startsWith(`${HYBRID_SERVE}/`)) return fetch(address, options);
  starting ??= import('@hybrid/server').then(({ startServer }) => startServer({ db: 'served.db', port: 0 }));
  return fetch(url.replace(HYBRID_SERVE, (await starting).url), options);
};

/** Stands for `console.log` where a comment says what it prints. Spaces don't count, and `…` is anything. */
globalThis.logAs =
  (comment) =>
  (...values) => {
    const printed = formatWithOptions({ depth: null }, ...values);
    const pattern = comment.replace(/\s/g, '').split('…').map(RegExp.escape).join('.*');
    if (!new RegExp(`^${pattern}$`).test(printed.replace(/\s/g, ''))) {
      console.error(`The page says ${comment}, but this was printed: ${printed}`);
      process.exitCode = 1;
    }
  };

try {
  await import(pathToFileURL(resolve('page.mjs')));
} finally {
  await (await starting)?.close();
}
