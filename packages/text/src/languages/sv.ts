import { stopwords } from '@orama/stopwords/swedish';
import natural from 'natural/lib/natural/stemmers/porter_stemmer_sv.js';
import type { Language } from '../language.ts';
import { defineLanguage } from './define-language.ts';

export const swedish: Language = defineLanguage({
  code: 'sv',
  stemmer: natural.stem,
  stopList: stopwords,
  contentWords: 'år hår män ät värt sitta',
});
