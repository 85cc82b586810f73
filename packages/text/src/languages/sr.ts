import { stemmer } from '@orama/stemmers/serbian';
import type { Language } from '../language.ts';
import { defineLanguage } from './define-language.ts';

const STOP_WORDS = `
  i a ili ali da ako jer kao nego ni ne samo već još u na o od do iz sa s za po pri kroz bez pre posle između ja ti
  on ona ono mi vi oni one se ga mu joj ih taj ta to ovaj ova ovo koji koja koje ko šta što gde kada kako zašto
  koliko je su sam smo ste bio bila bilo bili biti će bi nije li и а или али да ако јер као него ни не само већ још
  у на о од до из са с за по при кроз без пре после између ја ти он она оно ми ви они оне се га му јој их тај та то
  овај ова ово који која које ко шта што где када како зашто колико је су сам смо сте био била било били бити ће би
  није ли`;

export const serbian: Language = defineLanguage({ code: 'sr', stemmer, stopList: STOP_WORDS });
