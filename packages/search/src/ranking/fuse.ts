import { byScore, type Scored, type Weights } from '@hybrid/core';
import { blend, rrf } from '@hybrid/fusion';
import { type Blending, blendByDefault } from './default-blend.ts';
import type { Lists } from './legs.ts';
import { add, idsOf, type Ranked, type SearchRun } from './search-run.ts';

/** The legs' hits and the `others` as one list, each with both its scores, best first. */
export async function fuse(
  run: SearchRun,
  lists: Lists,
  others: Iterable<string>,
  blending: Blending,
): Promise<Ranked[]> {
  const { weights } = blending;
  const entries = await gather(run, lists, others);
  const { fusion } = run.plan;
  if (!lists.keyword || !lists.vector) {
    const leg = lists.keyword ? 'bm25' : 'vector';
    for (const entry of entries) add(entry, leg, entry.scores[leg] ?? 0);
    return entries.sort(byScore);
  }
  if (fusion?.type === 'rrf')
    return fromFused(entries, rrf([lists.keyword, lists.vector], { k: fusion.k, weights }), weights);
  if (fusion?.normalize) {
    const filled = (['bm25', 'vector'] as const).map((leg) =>
      entries.flatMap(({ id, scores }) => (scores[leg] === undefined ? [] : { id, score: scores[leg] })),
    );
    return fromFused(entries, blend(filled, { weights, normalize: fusion.normalize }), weights);
  }
  return blendByDefault(run, entries, lists.keyword, lists.vector, blending);
}

/** Each leg scores the documents that only the other found, so that a near miss does not count as no match. */
async function gather(run: SearchRun, lists: Lists, others: Iterable<string>): Promise<Ranked[]> {
  const { retrieval, plan, vector } = run;
  const byId = new Map<string, Ranked>();
  const enter = (id: string): Ranked => byId.get(id) ?? byId.set(id, run.entry(id, {})).get(id)!;
  for (const { id, score } of lists.keyword ?? []) enter(id).scores.bm25 = score;
  for (const { id, score } of lists.vector ?? []) enter(id).scores.vector = score;
  for (const id of others) enter(id);
  const entries = [...byId.values()];
  const fill = async (
    leg: 'bm25' | 'vector',
    least: number,
    scoresOf: (ids: string[]) => Promise<ArrayLike<number>>,
  ) => {
    const lacking = entries.filter(({ scores }) => scores[leg] === undefined);
    const scores = lacking.length > 0 ? await scoresOf(idsOf(lacking)) : [];
    const floor = Math.max(least, plan.minScore[leg] ?? least);
    for (let i = 0; i < lacking.length; i++) if (scores[i]! >= floor) lacking[i]!.scores[leg] = scores[i]!;
  };
  await Promise.all([
    lists.keyword && fill('bm25', Number.MIN_VALUE, (ids) => retrieval.keyword.score(ids)),
    lists.vector && vector && fill('vector', -Infinity, (ids) => retrieval.vector.score(vector, ids)),
  ]);
  return entries;
}

function fromFused(entries: Ranked[], fused: ReturnType<typeof rrf<Scored[][]>>, weights: Weights): Ranked[] {
  const unfused = new Map(entries.map((entry) => [entry.id, entry]));
  const ranked = fused.map(({ id, shares, ranks }) => {
    const entry = unfused.get(id)!;
    unfused.delete(id);
    for (const [i, leg] of ['bm25', 'vector'].entries()) {
      add(entry, leg, shares[i]!, entry.parts && { weight: weights[i]!, ...(ranks[i] && { rank: ranks[i] }) });
    }
    return entry;
  });
  return [...ranked, ...[...unfused.values()].sort(byScore)];
}
