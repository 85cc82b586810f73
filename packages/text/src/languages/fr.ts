import natural from 'natural/lib/natural/stemmers/porter_stemmer_fr.js';
import { words } from 'natural/lib/natural/util/stopwords_fr.js';
import type { Language } from '../language.ts';
import { defineLanguage } from './define-language.ts';

export const french: Language = defineLanguage({
  code: 'fr',
  stemmer: natural.stem,
  endings: 'é és ée ées ère ères èrement èrent',
  stopList: words,
  contentWords: 'sûr as aura avions été étés fût sommes ton',
});
