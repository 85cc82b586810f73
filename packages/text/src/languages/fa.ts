import { fas } from 'stopword/src/stopwords_fas.js';
import type { Language } from '../language.ts';
import { defineLanguage } from './define-language.ts';

export const persian: Language = defineLanguage({ code: 'fa', stopList: fas });
