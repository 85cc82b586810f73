import Stemmer from '@nlpjs/lang-pl/src/stemmer-pl.js';
import type { Language } from '../language.ts';
import { defineLanguage } from './define-language.ts';
import { stemWith } from './nlpjs-stemmer.ts';

const STOP_WORDS = `
  i a oraz lub albo ale czy że aby bo jeśli gdy niż jako też także tylko już w we na do z ze o od po za przez dla
  przy przed nad pod bez u ja ty on ona ono my wy oni one się go mu jej jego ich ten ta to te tego tej tym tych
  który która które którzy co kto gdzie kiedy jak dlaczego jaki jaka jakie ile jest są był była było były będzie być
  nie tak`;

export const polish: Language = defineLanguage({
  code: 'pl',
  stemmer: stemWith(new Stemmer()),
  endings: 'ą ę ów ać ić ść ał ała ało ały ił iła ąc ający ająca ające ują ję cją',
  stopList: STOP_WORDS,
});
