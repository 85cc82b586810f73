import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Command } from 'commander';
import { addPlaceFlags, type PlaceFlags } from '../flags/database.ts';
import { openPlace, withIndex } from '../indexes/open.ts';
import { print, printJson, tell } from '../output/print.ts';
import { embeddingNote } from '../output/results.ts';
import { harmless, paint, table } from '../output/text.ts';

interface Flags extends PlaceFlags {
  sources?: boolean;
  json?: boolean;
}

export function addStatus(program: Command): void {
  addPlaceFlags(program.command('status').description('show what an index holds, and its settings'))
    .option('--sources', 'list its sources instead')
    .option('--json', 'print JSON')
    .action(async (flags: Flags) => {
      const { options } = await openPlace(flags, 'read');
      await withIndex(options, async (index) => {
        if (flags.sources) {
          const sources = (await index.sources()).map(({ source }) => source);
          return flags.json ? printJson(sources) : print(sources.map(harmless));
        }
        const status = await index.status();
        if (flags.json) return printJson(status);
        const { documents, embedded, sources, settings } = status;
        const { model, dimensions, language, fields, synonyms, ranking } = settings;
        const rows = {
          Index: options.engine
            ? `on ${options.engine.name}`
            : `${resolve(flags.db)} (${(statSync(flags.db).size / 1e6).toFixed(1)} MB)`,
          Sources: sources.toLocaleString('en'),
          Documents: documents.toLocaleString('en'),
          Embedded: embedded.toLocaleString('en'),
          Model: model ?? 'none',
          Dimensions: dimensions,
          Language: language,
          Fields: JSON.stringify(fields),
          Synonyms: synonyms?.length,
          Ranking: JSON.stringify(ranking),
        };
        const known = Object.entries(rows).filter(([, value]) => value !== undefined);
        print(
          table(
            known.map(([name, value]) => [paint('heading', name), harmless(String(value))]),
            2,
          ),
        );
        if (model && embedded < documents) tell(`\n${embeddingNote(embedded, documents)}`);
      });
    });
}
