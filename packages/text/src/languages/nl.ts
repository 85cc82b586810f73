import { stemmer } from '@orama/stemmers/dutch';
import { stopwords } from '@orama/stopwords/dutch';
import type { Language } from '../language.ts';
import { defineLanguage } from './define-language.ts';

export const dutch: Language = defineLanguage({ code: 'nl', stemmer, stopList: stopwords, contentWords: 'haar wil' });
