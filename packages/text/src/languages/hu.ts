import { stemmer } from '@orama/stemmers/hungarian';
import type { Language } from '../language.ts';
import { defineLanguage } from './define-language.ts';

const STOP_WORDS = `
  a az egy és vagy de hogy ha mert mint is sem nem ne csak már még meg ki be le én te ő mi ti ők ez ezt azt ezek
  azok ennek annak ebben abban aki ami amely amelyek amit ahol amikor mit melyik milyen hol mikor miért hogyan van
  vannak volt voltak lesz lett által között után előtt alatt szerint miatt nélkül pedig így itt ott`;

export const hungarian: Language = defineLanguage({
  code: 'hu',
  stemmer,
  endings: 'ó ók ól ból ről től ért ként nál nél ját jét ják ján jén ában ében ának ének ára ére ával ével ően óan',
  stopList: STOP_WORDS,
});
