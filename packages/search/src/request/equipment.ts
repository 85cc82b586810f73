import { checkChoice, checkKeys, checkNumber, invalidOption, parseNarrowingFilter } from '@hybrid/core';
import { recognize } from '@hybrid/router';
import type { OpenOptions } from '../api/open-options.ts';
import type { Equipment } from '../ranking/search-run.ts';

const OPTIONS =
  'embedder reranker store engine language fields synonyms ranking routing embedding embedTimeout reembed'.split(' ');

/** Long enough for a local model to start on a busy machine. */
const DEFAULT_EMBED_TIMEOUT = 10_000;
const LONGEST_TIMER = 2 ** 31 - 1;

function checkModel(name: string, model: unknown, methods: readonly string[], example: string): void {
  if (model === undefined) return;
  const given = Object(model);
  if (typeof given.model === 'string' && given.model && methods.every((method) => typeof given[method] === 'function'))
    return;
  throw invalidOption(name, model, `an object with a \`model\` name and ${methods.join(' and ')}, such as ${example}`);
}

/** Checks the options of `open` that are not stored with the index. */
export function checkEquipment(options: OpenOptions): Equipment {
  checkKeys('the options of open', options, OPTIONS);
  const { embedder, reranker, store, engine, routing = {}, embedTimeout = DEFAULT_EMBED_TIMEOUT } = options;
  checkModel('embedder', embedder, ['embedQuery', 'embedDocuments'], 'localEmbedder()');
  checkModel('reranker', reranker, ['score'], 'localReranker()');
  if (store !== undefined && typeof store?.transaction !== 'function')
    throw invalidOption('store', store, 'sqliteStore(path)');
  if (engine !== undefined && typeof engine?.legs !== 'string')
    throw invalidOption('engine', engine, 'one from @hybrid/engines, such as opensearch({ url })');
  checkChoice('embedding', options.embedding ?? 'immediate', ['immediate', 'background', 'manual']);
  checkChoice('reembed', options.reembed ?? false, [true, false]);
  checkNumber('embedTimeout', embedTimeout, { min: 1, max: LONGEST_TIMER });
  checkKeys('routing', routing, ['patterns']);
  const { patterns = [] } = routing;
  recognize('', { patterns });
  const filters = patterns.flatMap(({ filter }): object[] => (filter === undefined ? [] : [filter]));
  const conditions = new Map(filters.map((filter) => [filter, parseNarrowingFilter(filter, 'a pattern')]));
  return { embedder, reranker, embedTimeout, patterns, conditions };
}
