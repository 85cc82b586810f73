import { stemmer } from '@orama/stemmers/romanian';
import type { Language } from '../language.ts';
import { defineLanguage } from './define-language.ts';

const STOP_WORDS = `
  un o unui unei niște și sau ori dar iar că să dacă deci nici nu mai doar de la în pe cu din pentru prin spre sub
  după fără între până despre a al ai ale cel cea cei cele eu tu el ea noi voi ei ele se își îl îi le lui lor său sa
  acest această acești aceste acel acea care ce cine unde când cum cât este e sunt era fost fi am are au va vor`;

export const romanian: Language = defineLanguage({
  code: 'ro',
  stemmer,
  endings: 'ază ează ând ându ţi ţie ţia ţiei ţii ţiile ţiilor ităţi ităţii şte şti ască',
  stopList: STOP_WORDS,
});
