import type { Command } from 'commander';
import type { PlaceFlags } from '../flags/database.ts';
import { openPlace, withIndex } from '../indexes/open.ts';
import { print, printJson } from '../output/print.ts';
import { progressOf } from '../output/progress.ts';
import { counted } from '../output/text.ts';

const EXAMPLES = `
Examples:
  hybrid copy .hybrid/index.db opensearch+http://localhost:9200/docs
  hybrid copy weaviate+http://localhost:8080/docs docs.db`;

/** Anything like a URL goes to the engines, so that a misspelt one is refused and does not become a file. */
const placeOf = (name: string): PlaceFlags => (name.includes('://') ? { db: '', engine: name } : { db: name });

export function addCopy(program: Command): void {
  program
    .command('copy')
    .description('copy an index between a file and a search server, without embedding again')
    .argument('<from>', "an index file, or an engine's URL")
    .argument('<to>', 'the same; it is created if it is missing, and loses no other documents if it is not')
    .option('--json', 'print what changed as JSON')
    .addHelpText('after', EXAMPLES)
    .action(async (from: string, to: string, { json }: { json?: boolean }) => {
      const result = await withIndex((await openPlace(placeOf(from), 'read')).options, async (source) =>
        withIndex((await openPlace(placeOf(to), 'create')).options, (target) =>
          source.copyTo(target, { onProgress: progressOf('Copying') }),
        ),
      );
      if (json) return printJson(result);
      const skipped =
        result.unchanged > 0 ? `, and skipped ${result.unchanged.toLocaleString('en')} that were there` : '';
      print([`Copied ${counted(result.added + result.updated, 'document')}${skipped}.`]);
    });
}
