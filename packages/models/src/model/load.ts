import { readDefinition } from '../tokens/definition.ts';
import { knownScripts } from '../tokens/scripts.ts';
import { split } from '../tokens/split.ts';
import { Tokenizer } from '../tokens/tokenizer.ts';
import type { Operations, Setup } from '../workers/protocol.ts';
import { loadHead } from './head.ts';
import { openSession } from './session.ts';

/** However long a lead is, pieces get this share of the window, or a text would shatter into single words. */
const LEAST_ROOM = 1 / 8;

/** Loads a model into this process. */
export async function loadModel(setup: Setup): Promise<Operations> {
  const { lowerCase, window, prefixes, head } = setup.spec;
  const tokenizer = new Tokenizer(readDefinition(setup.spec.tokenizer), lowerCase);
  const run = await openSession(setup);
  const reduce = loadHead(head);
  const room = window - tokenizer.frame([]).ids.length;
  const pairRoom = window - tokenizer.frame([], []).ids.length;

  return {
    async embed(text, role) {
      const { data, dims } = await run(tokenizer.frame(tokenizer.tokenize(prefixes[role] + text, room)));
      // The opening token goes with the prefix, and the closing one is always pooled.
      const skipped = head.poolsPrefix || !prefixes[role] ? 0 : 1 + tokenizer.tokenize(prefixes[role]).length;
      return reduce(data, dims[2]!, Math.min(skipped, dims[1]! - 1));
    },

    async score(query, text) {
      const [first, second] = [tokenizer.tokenize(query, pairRoom), tokenizer.tokenize(text, pairRoom)];
      // Tokens come off the longer of the two, as in training.
      const kept = first.slice(0, Math.max(pairRoom >>> 1, pairRoom - second.length));
      return (await run(tokenizer.frame(kept, second.slice(0, pairRoom - kept.length)))).data[0]!;
    },

    split(text, lead) {
      const count = (stretch: string, limit: number): number =>
        tokenizer.tokenize(stretch, Math.floor(limit) + 1).length;
      const opening = prefixes.document + lead;
      const left = room - count(opening, room);
      return left < room * LEAST_ROOM ? split(text, '', room * LEAST_ROOM, count) : split(text, opening, left, count);
    },

    scripts: () => knownScripts(tokenizer.words()),
  };
}
