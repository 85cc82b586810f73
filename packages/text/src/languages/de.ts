import { stopwords } from '@orama/stopwords/german';
import natural from 'natural/lib/natural/stemmers/porter_stemmer_de.js';
import type { Language } from '../language.ts';
import { defineLanguage } from './define-language.ts';

/** The `e` that stands for an umlaut in `Mueller`, but not those of `Quelle`, `Bauer` and `neue`. */
const UMLAUT_E = /(?<=[ao]|(?<![aeq])u)e/g;

export const german: Language = defineLanguage({
  code: 'de',
  stemmer: (word) => natural.stem(word.replace(UMLAUT_E, '')),
  stopList: stopwords,
  contentWords: 'weg',
});
