import { checkKeys, type Filter, parseNarrowingFilter } from '@hybrid/core';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { failureOf } from '../http/log.ts';
import { problemOf } from '../http/problem.ts';
import { Catalog } from '../indexes/catalog.ts';
import { INDEX_OPTION_KEYS, type IndexOptions } from '../indexes/options.ts';
import { mcpServerOf } from './tools.ts';

export interface RunningMcp {
  close(): Promise<void>;
}

/** Serves the MCP tools on standard input and output. With `scope`, they reach only the documents that pass it. */
export async function startMcp(options: IndexOptions & { scope?: Filter | undefined }): Promise<RunningMcp> {
  checkKeys('the options of startMcp', options, [...INDEX_OPTION_KEYS, 'scope']);
  const { scope, ...indexes } = options;
  if (scope !== undefined) parseNarrowingFilter(scope, 'a scope');
  const catalog = await Catalog.open({ ...indexes, readOnly: true });
  const connection = serveStdio(() => mcpServerOf(catalog, { role: 'search', filter: scope }, { failed: logBug }));
  return {
    async close() {
      await connection.close();
      await catalog.close();
    },
  };
}

/** The agent is not told where a bug is, and standard error is the log that MCP hosts keep. */
function logBug(error: unknown): void {
  const { code, stack } = failureOf(problemOf(error), error);
  if (stack) process.stderr.write(`${JSON.stringify({ time: new Date(), level: 'error', code, stack })}\n`);
}
