import natural from 'natural/lib/natural/stemmers/porter_stemmer.js';
import { english } from '../english.ts';
import type { Language } from '../language.ts';
import { defineLanguage } from './define-language.ts';

/** English with Porter's first algorithm (1980), for agreeing with systems that use it. The default is Porter2. */
export const englishPorter: Language = defineLanguage({
  code: 'en-porter',
  stemmer: natural.stem,
  stopList: [...english.stopWords],
});
