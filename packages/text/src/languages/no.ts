import natural from 'natural/lib/natural/stemmers/porter_stemmer_no.js';
import { words } from 'natural/lib/natural/util/stopwords_no.js';
import type { Language } from '../language.ts';
import { defineLanguage } from './define-language.ts';

export const norwegian: Language = defineLanguage({
  code: 'no',
  stemmer: natural.stem,
  stopList: words,
  contentWords: 'hår møt',
});
