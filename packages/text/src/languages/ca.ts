import Stemmer from '@nlpjs/lang-ca/src/stemmer-ca.js';
import { cat } from 'stopword/src/stopwords_cat.js';
import type { Language } from '../language.ts';
import { defineLanguage } from './define-language.ts';
import { stemWith } from './nlpjs-stemmer.ts';

export const catalan: Language = defineLanguage({
  code: 'ca',
  stemmer: stemWith(new Stemmer()),
  endings: 'ió iós ància àncies ència ències èixer nça',
  stopList: cat,
  contentWords: 'món mà pèl ús baix dalt mal propi sou ton tons veu',
});
