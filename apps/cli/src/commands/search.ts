import { HybridError } from '@hybrid/core';
import type { Filter, IndexView } from '@hybrid/search';
import { type Command, Option } from 'commander';
import { addSearchFlags, type SearchFlags, searchOptionsOf } from '../flags/search-options.ts';
import { given, json } from '../flags/values.ts';
import { addCorpusFlags, type CorpusFlags, withCorpus } from '../indexes/corpus.ts';
import { print, printJson } from '../output/print.ts';
import { printResult } from '../output/results.ts';
import { harmless } from '../output/text.ts';

interface Flags extends SearchFlags, CorpusFlags {
  scope?: Filter;
  similar?: string;
  complete?: boolean;
  json?: boolean;
}

const EXAMPLES = `
Examples:
  hybrid search "how do I log out securely"
  hybrid search ERR_TLS_CERT_ALTNAME_INVALID --from docs/ --explain
  hybrid search laptop --filter '{"price": {"$lt": 900}}' --facet brand --sort price
  hybrid search --group-by file -- --no-verify     (-- goes before a query that starts with a dash)`;

export function addSearch(program: Command): void {
  const command = program
    .command('search')
    .description('search an index, or files directly')
    .argument('[query...]', 'what to look for; leave it out to browse with --filter, --sort or --facet')
    .optionsGroup('Other searches:')
    .addOption(new Option('--similar <id>', 'find documents like this one').conflicts(['method', 'vector', 'complete']))
    .option('--scope <json>', 'search as if the index held only the documents that pass', json)
    .option('--complete', 'list ways to finish the query')
    .addHelpText('after', EXAMPLES);
  addSearchFlags(command);
  addCorpusFlags(command, { rerank: true });
  command.action(async (words: string[], flags: Flags) => {
    const browsing = flags.filter ?? flags.sort ?? flags.facet ?? flags.count ?? flags.vector ?? flags.similar;
    if (words.length === 0 && browsing === undefined) {
      command.error(`error: The query is missing.${flags.from ? ' Put it before --from.' : ''}`);
    }
    if (words.length > 0 && flags.similar !== undefined) command.error('error: Pass either a query or --similar.');
    const query = words.join(' ');
    const scoped = (index: IndexView): IndexView => (flags.scope === undefined ? index : index.scope(flags.scope));
    if (flags.complete)
      return withCorpus(flags, { vectors: false }, ({ index }) => complete(scoped(index), query, flags));

    const options = { ...searchOptionsOf(flags), ...(!flags.json && { highlight: true }) };
    const vectors = flags.method !== 'bm25' && Boolean(query || flags.vector || flags.similar);
    await withCorpus(flags, { vectors }, async ({ index, root, embedder }) => {
      if (flags.method === 'vector' && !embedder && !flags.vector) {
        const remedy = 'Give it one with `hybrid index --model all-MiniLM-L6-v2`, or pass --vector.';
        throw new HybridError('MODEL_UNAVAILABLE', 'There is no model to search by meaning with.', remedy);
      }
      const { similar, offset = 0, explain = false } = flags;
      const view = scoped(index);
      const result = await (similar === undefined ? view.search(query, options) : view.similar(similar, options));
      if (flags.json) printJson(result);
      else printResult(result, { root, offset, explain });
    });
  });
}

async function complete(index: IndexView, text: string, { limit, filter, json }: Flags): Promise<void> {
  const completions = await index.complete(text, given({ limit, filter }));
  if (json) printJson(completions);
  else print(completions.map(({ text }) => harmless(text)));
}
