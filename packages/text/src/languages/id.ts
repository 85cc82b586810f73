import { stemmer } from '@orama/stemmers/indonesian';
import { stopwords } from '@orama/stopwords/indonesian';
import type { Language } from '../language.ts';
import { defineLanguage } from './define-language.ts';

export const indonesian: Language = defineLanguage({
  code: 'id',
  stemmer,
  stopList: stopwords,
  contentWords: 'dekat kecil lama',
});
