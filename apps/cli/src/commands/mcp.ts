import { finished } from 'node:stream/promises';
import type { Filter } from '@hybrid/search';
import type { Command } from 'commander';
import { json } from '../flags/values.ts';
import { addServedFlags, type ServedFlags, servedIndexes, stopRequested } from './serve-indexes.ts';

export function addMcp(program: Command): void {
  const command = program
    .command('mcp')
    .description('give an agent tools to search and read, over standard input and output')
    .option('--scope <json>', 'reach only the documents that pass this filter', json);
  addServedFlags(command);
  command.action(async (flags: ServedFlags & { scope?: Filter }) => {
    const { startMcp } = await import('@hybrid/server');
    const mcp = await startMcp({ ...(await servedIndexes({ ...flags, readOnly: true }, command)), scope: flags.scope });
    await Promise.race([stopRequested(), finished(process.stdin)]);
    await mcp.close();
  });
}
