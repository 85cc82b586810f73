import { once } from 'node:events';
import { type Filter, markDates } from '@hybrid/core';
import { type Command, Option } from 'commander';
import { addPlaceFlags, type PlaceFlags } from '../flags/database.ts';
import { given, json } from '../flags/values.ts';
import { allDocuments } from '../indexes/documents.ts';
import { openPlace, openStore, withIndex } from '../indexes/open.ts';
import { tell } from '../output/print.ts';
import { harmless, harmlessJson } from '../output/text.ts';

interface Flags extends PlaceFlags {
  filter?: Filter;
  backup?: string;
}

export function addExport(program: Command): void {
  const command = program
    .command('export')
    .description('print every document as JSON Lines, or back the index up')
    .option('--filter <json>', 'only the documents that pass', json)
    .addOption(new Option('--backup <file>', 'write a copy of the whole index to a new file').conflicts('filter'));
  addPlaceFlags(command).action(async (flags: Flags) => {
    const { filter, backup } = flags;
    if (backup !== undefined) {
      if (flags.engine !== undefined) command.error('error: Back an engine up with `hybrid copy`.');
      const store = await openStore(flags.db, 'read');
      await store.backup(backup).finally(() => store.close());
      return tell(`Wrote ${harmless(backup)}.`);
    }
    await withIndex((await openPlace(flags, 'read')).options, async (index) => {
      for await (const document of allDocuments(index, given({ filter, vectors: true }))) {
        if (!process.stdout.write(`${harmlessJson(markDates(document))}\n`)) await once(process.stdout, 'drain');
      }
    });
  });
}
