import { stemmer } from '@orama/stemmers/greek';
import { stopwords } from '@orama/stopwords/greek';
import type { Language } from '../language.ts';
import { defineLanguage } from './define-language.ts';

export const greek: Language = defineLanguage({ code: 'el', stemmer, stopList: stopwords });
