import { stemmer } from '@orama/stemmers/danish';
import { stopwords } from '@orama/stopwords/danish';
import type { Language } from '../language.ts';
import { defineLanguage } from './define-language.ts';

export const danish: Language = defineLanguage({
  code: 'da',
  stemmer,
  stopList: stopwords,
  contentWords: 'hår skål mød',
});
