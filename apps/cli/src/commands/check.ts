import { HybridError } from '@hybrid/core';
import type { Command } from 'commander';
import { addPlaceFlags, type PlaceFlags } from '../flags/database.ts';
import { openStore, withIndex } from '../indexes/open.ts';
import { print, printJson } from '../output/print.ts';
import { counted } from '../output/text.ts';

export function addCheck(program: Command): void {
  addPlaceFlags(program.command('check').description('read a whole index, and fail if any of it is damaged'))
    .option('--json', 'print JSON')
    .action(async (flags: PlaceFlags & { json?: boolean }) => {
      if (flags.engine !== undefined) {
        throw new HybridError('UNSUPPORTED', '`check` is not available on an engine.', 'Name an index file with --db.');
      }
      await withIndex({ store: await openStore(flags.db, 'read') }, async (index) => {
        await index.check();
        const { documents, embedded } = await index.status();
        if (flags.json) printJson({ sound: true, documents, embedded });
        else
          print([`The index is sound: ${counted(documents, 'document')}, ${embedded.toLocaleString('en')} embedded.`]);
      });
    });
}
