import natural from 'natural/lib/natural/stemmers/porter_stemmer_pt.js';
import { words } from 'natural/lib/natural/util/stopwords_pt.js';
import type { Language } from '../language.ts';
import { defineLanguage } from './define-language.ts';

export const portuguese: Language = defineLanguage({
  code: 'pt',
  stemmer: natural.stem,
  endings: 'ão ção ções ência ências ância ável áveis ível íamos ávamos',
  stopList: words,
});
