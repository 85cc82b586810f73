import { stemmer } from '@orama/stemmers/finnish';
import { stopwords } from '@orama/stopwords/finnish';
import type { Language } from '../language.ts';
import { defineLanguage } from './define-language.ts';

export const finnish: Language = defineLanguage({ code: 'fi', stemmer, stopList: stopwords });
