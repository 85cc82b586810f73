import Stemmer from '@nlpjs/lang-eu/src/stemmer-eu.js';
import { eus } from 'stopword/src/stopwords_eus.js';
import type { Language } from '../language.ts';
import { defineLanguage } from './define-language.ts';
import { stemWith } from './nlpjs-stemmer.ts';

export const basque: Language = defineLanguage({ code: 'eu', stemmer: stemWith(new Stemmer()), stopList: eus });
