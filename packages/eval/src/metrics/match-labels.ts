import type { Scored } from '@hybrid/core';
import { gradesOf, type LabelledQuery, type Run } from './labels.ts';

/** A document, and what else people may call it: its row's own id, say, or the path of its file. */
export interface NamedDocument {
  id: string;
  /** The most specific first. */
  names: readonly string[];
}

export interface LabelMatch {
  /** How many relevant ids name a document. */
  known: number;
  /** Relevant ids that name no document. No method can find them. */
  unknown: string[];
  /** Gives each hit the name that its query's labels know it by. Further hits of the same name are dropped. */
  rename(run: Run): Run;
}

/**
 * People label files and rows, while an index returns sections under ids of its own. This bridges the two.
 *
 * A hit that the labels do not mention takes the same kind of name as they use. So when a query is labelled by file,
 * five sections of a wrong file cost one rank, as five sections of the right one earn one.
 */
export async function matchLabels(
  queries: readonly LabelledQuery[],
  documents: Iterable<NamedDocument> | AsyncIterable<NamedDocument>,
): Promise<LabelMatch> {
  const labels = new Map(queries.map(({ id, relevant }) => [id, gradesOf(relevant)]));
  const wanted = new Set([...labels.values()].flatMap((grades) => [...grades.keys()]));
  const namesOf = new Map<string, string[]>();
  /** For each label, the last position among any document's names at which it was seen. */
  const kindOf = new Map<string, number>();
  for await (const { id, names } of documents) {
    const all = [id, ...names];
    namesOf.set(id, all);
    all.forEach((name, kind) => {
      if (wanted.has(name)) kindOf.set(name, Math.max(kind, kindOf.get(name) ?? kind));
    });
  }

  const renameHits = (hits: readonly Scored[], grades = new Map<string, number>()): Scored[] => {
    const kinds = [...grades.keys()].flatMap((label) => kindOf.get(label) ?? []);
    const kind = kinds.reduce((finest, each) => Math.min(finest, each), kinds[0] ?? 0);
    const renamed = new Map<string, Scored>();
    for (const { id, score } of hits) {
      const names = namesOf.get(id) ?? [];
      const name = names.find((each) => grades.has(each)) ?? names[kind] ?? id;
      if (!renamed.has(name)) renamed.set(name, { id: name, score });
    }
    return [...renamed.values()];
  };
  return {
    known: kindOf.size,
    unknown: [...wanted].filter((label) => !kindOf.has(label)),
    rename: (run) => new Map(Array.from(run, ([query, hits]) => [query, renameHits(hits, labels.get(query))])),
  };
}
