import { invalidOption, isRecord, type Synonyms } from '@hybrid/core';
import type { Analyzer } from '@hybrid/text';
import { BOOST } from '../tuning.ts';
import type { Draft } from './draft.ts';

interface Rule {
  /** Stems. */
  from: string[];
  /** Folded words, since their terms change as documents come and go. */
  to: string[][];
}

const isTexts = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((x) => typeof x === 'string');

/** Synonyms apply to the query alone, so they change without re-indexing. */
export class Thesaurus {
  /** By first stem, longest first. */
  readonly #rules = new Map<string, Rule[]>();
  readonly #analyzer: Analyzer;

  constructor(synonyms: Synonyms, analyzer: Analyzer) {
    this.#analyzer = analyzer;
    if (!Array.isArray(synonyms)) throw invalidOption('synonyms', synonyms, 'an array');
    for (const entry of synonyms as unknown[]) {
      if (isTexts(entry)) for (const from of entry) this.#add(from, entry);
      else if (isRecord(entry) && typeof entry.from === 'string' && isTexts(entry.to)) this.#add(entry.from, entry.to);
      else throw invalidOption('An entry of synonyms', entry, "a list such as ['sofa', 'couch'], or { from, to: […] }");
    }
    for (const rules of this.#rules.values()) rules.sort((a, b) => b.from.length - a.from.length);
  }

  /** Adds a clause for the longest rule that fits at each word. */
  expand(draft: Draft): void {
    if (this.#rules.size === 0) return;
    const { words, corpus } = draft;
    const stems = words.map(({ token }) => this.#analyzer.stem(token));
    for (let at = 0; at < words.length; at++) {
      const rule = this.#rules.get(stems[at]!)?.find(({ from }) => from.every((stem, i) => stems[at + i] === stem));
      if (!rule) continue;
      const typed = words.slice(at, at + rule.from.length);
      const ceiling = typed.reduce((sum, word) => sum + word.idf, 0) || Infinity;
      const alternatives = rule.to.map((to) => ({ sequence: { terms: to.map((x) => corpus.vocabulary.termOf(x)) } }));
      const label = `synonyms of ${draft.text.slice(typed[0]!.start, typed.at(-1)!.end)}`;
      const weigh = (idf: number): number => BOOST.synonym * Math.min(idf * typed.length, ceiling);
      draft.standIn(label, typed, () => {
        const clause = draft.addBestOf(label, alternatives, typed, weigh);
        if (clause && typed.length === 1 && !typed[0]!.stop) draft.override(clause, typed[0]!.term, 0);
        return clause;
      });
      at += typed.length - 1;
    }
  }

  #add(source: string, targets: readonly string[]): void {
    const from = this.#words(source).map((word) => this.#analyzer.stem(word));
    const rules = this.#rules.get(from[0]!) ?? [];
    this.#rules.set(from[0]!, rules);
    const rule = rules.find((other) => other.from.join(' ') === from.join(' ')) ?? { from, to: [] };
    if (!rules.includes(rule)) rules.push(rule);
    rule.to.push(...targets.filter((target) => target !== source).map((target) => this.#words(target)));
  }

  #words(text: string): string[] {
    const words = this.#analyzer.analyze(text).filter(({ kind }) => kind === 'word' || kind === 'glyph');
    if (words.length === 0) throw invalidOption('A synonym', text, 'one or more words');
    return words.map((word) => word.text);
  }
}
