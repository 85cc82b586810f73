import { stemmer } from '@orama/stemmers/armenian';
import { stopwords } from '@orama/stopwords/armenian';
import type { Language } from '../language.ts';
import { defineLanguage } from './define-language.ts';

export const armenian: Language = defineLanguage({ code: 'hy', stemmer, stopList: stopwords });
