import natural from 'natural/lib/natural/stemmers/porter_stemmer_it.js';
import { words } from 'natural/lib/natural/util/stopwords_it.js';
import type { Language } from '../language.ts';
import { defineLanguage } from './define-language.ts';

export const italian: Language = defineLanguage({
  code: 'it',
  stemmer: natural.stem,
  endings: 'ità erà irà erò irò',
  stopList: words,
  contentWords: 'c faccia',
});
