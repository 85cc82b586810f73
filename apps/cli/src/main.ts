import { type ErrorCode, HybridError, messageOf } from '@hybrid/core';
import { Command, CommanderError } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { addCheck } from './commands/check.ts';
import { addCopy } from './commands/copy.ts';
import { addEval } from './commands/eval.ts';
import { addExport } from './commands/export.ts';
import { addIndex } from './commands/index-files.ts';
import { addMcp } from './commands/mcp.ts';
import { addRemove } from './commands/remove.ts';
import { addSearch } from './commands/search.ts';
import { addServe } from './commands/serve.ts';
import { addStatus } from './commands/status.ts';
import { addTune } from './commands/tune.ts';
import { EXIT } from './exit-codes.ts';
import { tell } from './output/print.ts';
import { harmless } from './output/text.ts';

const COMMANDS = [
  addIndex,
  addSearch,
  addStatus,
  addCheck,
  addRemove,
  addExport,
  addCopy,
  addEval,
  addTune,
  addServe,
  addMcp,
];

const WRONG_CALLS: readonly ErrorCode[] = ['INVALID_OPTION', 'INVALID_FILTER', 'INVALID_QUERY'];

const EXAMPLES = `
Examples:
  hybrid index ~/docs
  hybrid search "how do I get my money back?"
  hybrid search "error code 502" --from notes/     (without an index)`;

/** Runs the `hybrid` command with these arguments, and sets the process's exit code. */
export async function main(args: readonly string[]): Promise<void> {
  process.stdout.on('error', leaveClosedPipe);
  // With nowhere to report to, the work is still worth finishing.
  process.stderr.on('error', () => {});
  const program = new Command('hybrid')
    .description('Search your own files by keyword and by meaning.')
    .version(manifest.version)
    .configureOutput({ outputError: (message) => tell(message.trimEnd().split('\n').map(harmless).join('\n')) })
    .showHelpAfterError('Add --help to see the options.')
    .addHelpText('after', EXAMPLES)
    .exitOverride();
  for (const add of COMMANDS) add(program);
  try {
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    process.exitCode = report(error);
  }
}

function report(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : EXIT.wrongCall;
  tell(`error: ${harmless(messageOf(error))}`);
  if (process.env.HYBRID_DEBUG) console.error(error);
  return error instanceof HybridError && WRONG_CALLS.includes(error.code) ? EXIT.wrongCall : EXIT.failure;
}

/** `hybrid export | head` closes the pipe on purpose. A full disk is another matter. */
function leaveClosedPipe(error: NodeJS.ErrnoException): never {
  return process.exit(error.code === 'EPIPE' ? undefined : report(error));
}
