import { stemmer } from '@orama/stemmers/lithuanian';
import type { Language } from '../language.ts';
import { defineLanguage } from './define-language.ts';

const STOP_WORDS = `
  ir ar arba bet o tačiau kad jog jei jeigu nes kai kaip bei nei ne taip tik dar jau į iš su be nuo iki per po prie
  apie ant už dėl pagal tarp aš tu jis ji mes jūs jie jos jo jų mano tavo savo tai tas ta šis ši šie kuris kuri
  kurie kas kur kada kodėl koks kokia kiek yra buvo bus būti`;

export const lithuanian: Language = defineLanguage({
  code: 'lt',
  stemmer,
  endings: 'ėjo ėje ėse ėmis ėti ėja ėjau čių čio čios čia čiai čiau čius škai ųjų žio žių žia žiai',
  stopList: STOP_WORDS,
});
