import { SNIPPET_LENGTH, snippetOf } from '@hybrid/bm25';
import { type Document, fieldTexts, type ScorePart, type Span } from '@hybrid/core';
import type { Hit } from '../api/results.ts';
import { idsOf, type SearchRun } from '../ranking/search-run.ts';
import type { Placed } from './page.ts';
import { bestSpans, PASSAGE_LENGTH } from './passages.ts';

/** A page of the ranking with its documents, and whatever else was asked for. One that has just been deleted is left out. */
export async function hitsOf(run: SearchRun, page: readonly Placed[]): Promise<Hit[]> {
  const { highlight, passages } = run.plan;
  const documents = await run.retrieval.documents(idsOf(page));
  const hits: Hit[] = [];
  run.overtaken = documents.includes(undefined);
  for (const [i, { id, score, scores, group, parts }] of page.entries()) {
    const document = documents[i];
    if (!document) continue;
    const hit: Hit = { id, score, document, scores };
    if (group !== undefined) hit.group = group;
    if (highlight || passages > 0) await addExcerpts(run, hit);
    if (parts) hit.explanation = { label: 'score', value: score, parts: await withTerms(run, id, parts) };
    hits.push(hit);
  }
  return hits;
}

async function addExcerpts(run: SearchRun, hit: Hit): Promise<void> {
  const { document } = hit;
  const highlights = highlightsOf(run, document);
  const excerpts = async (limit: number, length: number) =>
    (await bestSpans(run, document, limit, length)).map((span) =>
      snippetOf(document.text, span, highlights.text ?? []),
    );
  if (run.plan.highlight) [hit.highlights, [hit.snippet]] = [highlights, await excerpts(1, SNIPPET_LENGTH)];
  if (run.plan.passages > 0) hit.passages = await excerpts(run.plan.passages, PASSAGE_LENGTH);
}

function highlightsOf({ fields, plan, retrieval }: SearchRun, document: Document): Record<string, Span[]> {
  const chosen = plan.request.keyword.fields;
  const isChosen = (name: string): boolean =>
    !chosen || (Array.isArray(chosen) ? chosen.includes(name) : (chosen as Record<string, number>)[name]! > 0);
  const highlights: Record<string, Span[]> = {};
  for (const { name, weight } of fields) {
    const texts = weight > 0 && isChosen(name) ? fieldTexts(document, name) : [];
    if (texts.length === 1) highlights[name] = retrieval.keyword.highlight(texts[0]!);
  }
  return highlights;
}

/** Splits the keyword leg's part among the query's terms, in proportion to what each gave the raw score. */
async function withTerms({ retrieval }: SearchRun, id: string, parts: ScorePart[]): Promise<ScorePart[]> {
  const keyword = parts.find(({ label }) => label === 'bm25');
  const terms = keyword ? await retrieval.keyword.explain(id) : [];
  if (!keyword || terms.length === 0) return parts;
  const scale = keyword.value / terms.reduce((sum, { value }) => sum + value, 0);
  const scaled = terms.map(({ label, value, inputs }) => ({
    label,
    value: value * scale,
    inputs: { score: value, ...inputs },
  }));
  return parts.map((part) => (part === keyword ? { ...part, parts: scaled } : part));
}
