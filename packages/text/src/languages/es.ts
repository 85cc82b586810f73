import { stemmer } from '@orama/stemmers/spanish';
import { words } from 'natural/lib/natural/util/stopwords_es.js';
import type { Language } from '../language.ts';
import { defineLanguage } from './define-language.ts';

export const spanish: Language = defineLanguage({
  code: 'es',
  stemmer,
  endings: 'ión ía ías ían íamos éis áis ió',
  stopList: words,
  contentWords: 'té',
});
