import { fold } from '../fold.ts';
import type { Language } from '../language.ts';

interface LanguageParts {
  code: string;
  /** Left out where no package has one. */
  stemmer?: (word: string) => string;
  /**
   * The accented endings that the stemmer must see in order to remove them, separated by spaces. Each list holds those
   * that changed most stems among the language's 20,000 commonest words.
   */
  endings?: string;
  /** A published stop list. Where those are full of nouns or in a broken encoding, function words separated by spaces. */
  stopList: readonly string[] | string;
  /** Words that people search for and that fold to one in `stopList`, as `té` (tea) does to `te`. Separated by spaces. */
  contentWords?: string;
}

/**
 * Builds a language whose stems do not depend on how a word was accented.
 *
 * Stemming first and folding afterwards would part `información` (inform) from `informacion` (informacion). Folding
 * first alone would part both from `informaciones` (inform). So a folded word gets back the accents of its ending,
 * and is then stemmed.
 */
export function defineLanguage({ code, stemmer, endings, stopList, contentWords = '' }: LanguageParts): Language {
  const spellings = (endings?.split(' ') ?? [])
    .map((accented) => ({ accented, plain: fold(accented) }))
    .sort((a, b) => b.plain.length - a.plain.length);
  const searchable = new Set(fold(contentWords).split(' '));
  const listed = typeof stopList === 'string' ? stopList.split(/\s+/) : stopList;
  return {
    code,
    stem(folded) {
      const ending = spellings.find(({ plain }) => folded.endsWith(plain));
      // Some stemmers leave nothing of a word that is all affix.
      return fold(stemmer?.(ending ? folded.slice(0, -ending.plain.length) + ending.accented : folded) || folded);
    },
    // Some lists include the digits, which matter in `version 2`.
    stopWords: new Set(listed.filter((word) => /\p{L}/u.test(word) && !searchable.has(fold(word)))),
  };
}
