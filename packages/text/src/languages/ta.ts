import { stemmer } from '@orama/stemmers/tamil';
import { stopwords } from '@orama/stopwords/tamil';
import type { Language } from '../language.ts';
import { defineLanguage } from './define-language.ts';

export const tamil: Language = defineLanguage({
  code: 'ta',
  stemmer,
  stopList: stopwords,
  contentWords: 'இடம் இடத்தில் சிறு பெரும் பேர் முறை',
});
