import Stemmer from '@nlpjs/lang-cs/src/stemmer-cs.js';
import type { Language } from '../language.ts';
import { defineLanguage } from './define-language.ts';
import { stemWith } from './nlpjs-stemmer.ts';

const STOP_WORDS = `
  a i ale nebo ani že aby když protože pokud než jako však také jen už v ve na do z ze s se k ke o od po pro při za
  u před mezi bez přes já ty on ona ono my vy oni si mi ho mu jí jeho její jejich svůj své ten ta to tento tato toto
  tyto který která které kteří co kdo kde kdy jak proč kolik je jsou jsem jsme jste byl byla bylo byli byly bude by
  ne tak`;

export const czech: Language = defineLanguage({
  code: 'cs',
  stemmer: stemWith(new Stemmer()),
  endings: 'ý á é í ým ých ými ého ému ém ím ích ími ího ímu ů ům ě ám ách ové ětem',
  stopList: STOP_WORDS,
});
