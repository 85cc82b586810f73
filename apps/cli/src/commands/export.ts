import { once } from 'node:events';
import { type Filter, markDates } from '@hybrid/core';
import { type Command, Option } from 'commander';
import { type DatabaseFlags, databaseFlag } from '../flags/database.ts';
import { given, json } from '../flags/values.ts';
import { allDocuments } from '../indexes/documents.ts';
import { openStore, withIndex } from '../indexes/open.ts';
import { tell } from '../output/print.ts';
import { harmless, harmlessJson } from '../output/text.ts';

interface Flags extends DatabaseFlags {
  filter?: Filter;
  backup?: string;
}

export function addExport(program: Command): void {
  program
    .command('export')
    .description('print every document as JSON Lines, or back the index up')
    .option('--filter <json>', 'only the documents that pass', json)
    .addOption(new Option('--backup <file>', 'write a copy of the whole index to a new file').conflicts('filter'))
    .addOption(databaseFlag())
    .action(async ({ db, filter, backup }: Flags) => {
      const store = await openStore(db, 'read');
      if (backup !== undefined) {
        await store.backup(backup).finally(() => store.close());
        return tell(`Wrote ${harmless(backup)}.`);
      }
      await withIndex({ store }, async (index) => {
        for await (const document of allDocuments(index, given({ filter, vectors: true }))) {
          if (!process.stdout.write(`${harmlessJson(markDates(document))}\n`)) await once(process.stdout, 'drain');
        }
      });
    });
}
