import { HybridError } from '@hybrid/core';
import type { Command } from 'commander';
import type { PlaceFlags } from '../flags/database.ts';
import { openPlace, withIndex } from '../indexes/open.ts';
import { print, printJson } from '../output/print.ts';
import { progressOf } from '../output/progress.ts';
import { counted } from '../output/text.ts';

const EXAMPLES = `
Examples:
  hybrid copy .hybrid/index.db opensearch+http://localhost:9200/docs
  hybrid copy weaviate+http://localhost:8080/docs docs.db
  hybrid copy docs.db env:HYBRID_ENGINE`;

/** `env:NAME` keeps an address with a secret off the command line, which other users of a machine can read. */
function expanded(name: string): string {
  const [, variable] = /^env:(\w+)$/.exec(name) ?? [];
  if (variable === undefined) return name;
  const value = process.env[variable];
  if (value) return value;
  throw new HybridError(
    'INVALID_OPTION',
    `${variable} is not set.`,
    "Export it with a file's name or an engine's URL.",
  );
}

/** Anything like a URL goes to the engines, so that a misspelt one is refused and does not become a file. */
const placeOf = (name: string): PlaceFlags => (name.includes('://') ? { db: '', engine: name } : { db: name });

export function addCopy(program: Command): void {
  program
    .command('copy')
    .description('copy an index between a file and a search server, without embedding again')
    .argument('<from>', "an index file, an engine's URL, or env:NAME for a variable that holds either")
    .argument('<to>', 'the same; it is created if it is missing, and keeps its documents and settings if it has any')
    .option('--json', 'print what changed as JSON')
    .addHelpText('after', EXAMPLES)
    .action(async (from: string, to: string, { json }: { json?: boolean }) => {
      const [origin, destination] = [placeOf(expanded(from)), placeOf(expanded(to))];
      const result = await withIndex((await openPlace(origin, 'read')).options, async (source) =>
        withIndex((await openPlace(destination, 'create')).options, (target) =>
          source.copyTo(target, { onProgress: progressOf('Copying') }),
        ),
      );
      if (json) return printJson(result);
      const skipped =
        result.unchanged > 0 ? `, and skipped ${result.unchanged.toLocaleString('en')} that were there` : '';
      print([`Copied ${counted(result.added + result.updated, 'document')}${skipped}.`]);
    });
}
