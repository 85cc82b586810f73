import { est } from 'stopword/src/stopwords_est.js';
import type { Language } from '../language.ts';
import { defineLanguage } from './define-language.ts';

export const estonian: Language = defineLanguage({ code: 'et', stopList: est });
