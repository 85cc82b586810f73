import { isAbsolute } from 'node:path';
import { type Filter, HybridError, quote, type WriteResult } from '@hybrid/core';
import { isForeign, pathOf, sourceOf } from '@hybrid/ingest/sources';
import type { HybridIndex } from '@hybrid/search';
import { type Command, Option } from 'commander';
import { addPlaceFlags, type PlaceFlags } from '../flags/database.ts';
import { json } from '../flags/values.ts';
import { openPlace, rootOf, withIndex } from '../indexes/open.ts';
import { print, printJson, tell } from '../output/print.ts';
import { counted } from '../output/text.ts';

interface Flags extends PlaceFlags {
  id?: string[];
  filter?: Filter;
  json?: boolean;
}

const FOREIGN_REMEDY = 'Run from that folder, or use `hybrid index --prune` for files that are gone.';

export function addRemove(program: Command): void {
  const command = program
    .command('remove')
    .description('take documents out of an index; the files stay as they are')
    .argument('[paths...]', 'indexed files or folders, which need not exist any more')
    .addOption(new Option('--id <ids...>', 'these documents').conflicts('filter'))
    .option('--filter <json>', 'the documents that pass this filter', json);
  addPlaceFlags(command).option('--json', 'print JSON');
  command.action(async (paths: string[], flags: Flags) => {
    const { id, filter } = flags;
    const byDocument = id !== undefined || filter !== undefined;
    if (paths.length > 0 === byDocument) command.error('error: Pass paths, --id or --filter, and only one of them.');
    // An unset shell variable would otherwise stand for the working folder.
    if (paths.includes('')) command.error('error: A path is empty.');
    await withIndex((await openPlace(flags, 'write')).options, async (index) => {
      const result = await (id
        ? removeIds(index, id)
        : byDocument
          ? index.deleteWhere(filter!)
          : removePaths(index, paths, rootOf(flags)));
      if (flags.json) printJson(result);
      else print([`Removed ${counted(result.removed, 'document')}.`]);
    });
  });
}

async function removeIds(index: HybridIndex, ids: string[]): Promise<WriteResult> {
  for (const id of ids) if (!(await index.get(id))) throw notFound(id, '`hybrid search --explain` shows ids.');
  return index.delete(ids);
}

/** As a sync does, it leaves alone the sources that another working folder named. */
export async function removePaths(index: HybridIndex, paths: string[], root?: string): Promise<WriteResult> {
  const sources = await index.sources();
  const kept = new Set<string>();
  const chosen = paths.flatMap((path) => {
    // Only what is inside a folder has a relative name from it.
    const under = sources.filter(({ source }) => !isAbsolute(sourceOf(pathOf(source, root), path)));
    if (under.length === 0) throw notFound(path, '`hybrid status --sources` lists what it has.');
    const { own = [], foreign = [] } = Object.groupBy(under, (one) => (isForeign(one, root) ? 'foreign' : 'own'));
    if (own.length === 0) {
      const problem = `${quote(path)} was indexed from another working folder, so nothing was removed.`;
      throw new HybridError('NOT_FOUND', problem, FOREIGN_REMEDY);
    }
    for (const { source } of foreign) kept.add(source);
    return own.map(({ source }) => source);
  });
  if (kept.size > 0) tell(`Kept ${counted(kept.size, 'file')} from another working folder. ${FOREIGN_REMEDY}`);
  return index.replaceSources(Array.from(new Set(chosen), (source) => ({ source, documents: [] })));
}

function notFound(name: string, remedy: string): HybridError {
  return new HybridError('NOT_FOUND', `${quote(name)} is not in the index, so nothing was removed.`, remedy);
}
