import { stemmer } from '@orama/stemmers/indian';
import { stopwords } from '@orama/stopwords/indian';
import type { Language } from '../language.ts';
import { defineLanguage } from './define-language.ts';

export const hindi: Language = defineLanguage({
  code: 'hi',
  stemmer,
  stopList: stopwords,
  contentWords: 'एक दो कुल घर वर्ग साबुत',
});
