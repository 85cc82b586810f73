import { stemmer } from '@orama/stemmers/russian';
import { stopwords } from '@orama/stopwords/russian';
import type { Language } from '../language.ts';
import { defineLanguage } from './define-language.ts';

export const russian: Language = defineLanguage({
  code: 'ru',
  stemmer,
  endings: 'ый ий ой ей ай уй айте ейте уйте ейший ейшего ейшие ейших',
  stopList: stopwords,
  contentWords: 'говорил два жизнь сказал сказала сказать три человек',
});
