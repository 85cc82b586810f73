import type { Command } from 'commander';
import { type DatabaseFlags, databaseFlag } from '../flags/database.ts';
import { openStore, withIndex } from '../indexes/open.ts';
import { print, printJson } from '../output/print.ts';
import { counted } from '../output/text.ts';

export function addCheck(program: Command): void {
  program
    .command('check')
    .description('read a whole index, and fail if any of it is damaged')
    .addOption(databaseFlag())
    .option('--json', 'print JSON')
    .action(async (flags: DatabaseFlags & { json?: boolean }) => {
      await withIndex({ store: await openStore(flags.db, 'read') }, async (index) => {
        await index.check();
        const { documents, embedded } = await index.status();
        if (flags.json) printJson({ sound: true, documents, embedded });
        else
          print([`The index is sound: ${counted(documents, 'document')}, ${embedded.toLocaleString('en')} embedded.`]);
      });
    });
}
