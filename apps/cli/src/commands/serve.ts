import { existsSync, readFileSync } from 'node:fs';
import { HybridError } from '@hybrid/core';
import type { ApiKey, LogEntry, ServerOptions } from '@hybrid/server';
import { type Command, Option } from 'commander';
import { each, number } from '../flags/values.ts';
import { rerankerFor } from '../indexes/models.ts';
import { print, tell } from '../output/print.ts';
import { addServedFlags, type ServedFlags, servedIndexes, stopRequested } from './serve-indexes.ts';

const LEVELS = ['debug', 'info', 'warn', 'error', 'none'] as const;

interface Flags
  extends ServedFlags,
    Pick<ServerOptions, 'host' | 'port' | 'cors' | 'readOnly' | 'embedding' | 'processes'> {
  keys?: string;
  log: (typeof LEVELS)[number];
}

const EXAMPLES = `
Keys also come from HYBRID_ADMIN_KEY and HYBRID_SEARCH_KEY.

Examples:
  hybrid serve
  HYBRID_ADMIN_KEY=$(cat admin.key) hybrid serve --data indexes --host 0.0.0.0`;

export function addServe(program: Command): void {
  const command = program
    .command('serve')
    .description('serve indexes over HTTP, with a search page and MCP')
    .optionsGroup('Server:')
    .addOption(new Option('--port <n>', '7707 by default, and 0 for any free one').argParser(number).env('HYBRID_PORT'))
    .addOption(new Option('--host <address>', '127.0.0.1 by default; any other needs a key').env('HYBRID_HOST'))
    .addOption(new Option('--keys <file>', 'a JSON list of keys, each with its role').env('HYBRID_KEYS'))
    .option('--cors <origin>', "let this site's pages call the server", each(String))
    .option('--processes <n>', 'how many may answer keyword searches; one for each core, up to 4', number)
    .option('--read-only', 'refuse every write')
    .addOption(new Option('--log <level>', 'debug logs reads too').choices(LEVELS).default('info'))
    .addHelpText('after', EXAMPLES);
  addServedFlags(command);
  command
    .option('--rerank-model <name>', 'the cross-encoder for searches that ask to be reranked')
    .addOption(
      new Option('--embedding <when>', 'embed after a write, or before it').choices(['background', 'immediate']),
    )
    .action(async (flags: Flags) => {
      const { startServer } = await import('@hybrid/server');
      const { host, port, cors, readOnly, embedding, processes } = flags;
      const server = await startServer({
        ...(await servedIndexes(flags, command)),
        ...{ host, port, cors, readOnly, embedding, processes },
        reranker: await rerankerFor({ ...flags, rerank: true }),
        keys: keysOf(flags.keys),
        log: logFrom(flags.log),
      });
      const stopping = stopRequested();
      print([`Listening on ${server.url}`]);
      await stopping;
      await server.close();
    });
}

/** No flag takes a key, since every user of a machine can read a command line. */
function keysOf(file: string | undefined): ApiKey[] {
  const { HYBRID_ADMIN_KEY: admin, HYBRID_SEARCH_KEY: search } = process.env;
  const keys = file === undefined ? [] : readKeys(file);
  if (admin !== undefined) keys.push({ key: admin, role: 'admin', name: 'HYBRID_ADMIN_KEY' });
  if (search !== undefined) keys.push({ key: search, role: 'search', name: 'HYBRID_SEARCH_KEY' });
  return keys;
}

/** An empty list must not open the server to all, and the parser's message would quote a key. */
function readKeys(file: string): ApiKey[] {
  if (!existsSync(file)) throw new HybridError('NOT_FOUND', `There is no file of keys at ${file}.`, 'Check --keys.');
  const text = new TextDecoder().decode(readFileSync(file));
  try {
    const keys = JSON.parse(text);
    if (Array.isArray(keys) && keys.length > 0) return keys;
  } catch {}
  const remedy = 'Write [{ "key": "…", "role": "admin" }].';
  throw new HybridError('INVALID_OPTION', `${file} is not a JSON list of one or more keys.`, remedy);
}

function logFrom(least: Flags['log']): (entry: LogEntry) => void {
  const shown = new Set(LEVELS.slice(LEVELS.indexOf(least)));
  return (entry) => shown.has(entry.level) && tell(JSON.stringify({ time: new Date(), ...entry }));
}
