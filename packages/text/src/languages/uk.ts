import natural from 'natural/lib/natural/stemmers/porter_stemmer_uk.js';
import type { Language } from '../language.ts';
import { defineLanguage } from './define-language.ts';

const STOP_WORDS = `
  і й та а але або чи що щоб якщо бо як ніж не ні лише вже ще також же б би в у на з із зі до від для по за про при
  під над без між через я ти він вона воно ми ви вони його її їх цей ця це ці той те ті який яка яке які хто де коли
  чому скільки є був була було були буде бути`;

export const ukrainian: Language = defineLanguage({
  code: 'uk',
  stemmer: natural.stem,
  endings: 'ий ій ої',
  stopList: STOP_WORDS,
});
