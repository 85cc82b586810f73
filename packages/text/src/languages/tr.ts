import { stemmer } from '@orama/stemmers/turkish';
import type { Language } from '../language.ts';
import { defineLanguage } from './define-language.ts';

/**
 * Guesses a folded word's `ı`, `ö`, `ü`, `ğ` and `ş`. The stemmer only removes a suffix whose vowels agree with the
 * word's, all front (e i ö ü) or all back (a ı o u), and the last `a` or `e` tells which.
 */
function respell(word: string): string {
  const isBack = word.lastIndexOf('a') > word.lastIndexOf('e');
  const vowels = isBack ? word.replaceAll('i', 'ı') : word.replaceAll('o', 'ö').replaceAll('u', 'ü');
  return vowels.replace(/(?<=[aeıioöuü])g/g, 'ğ').replace(/(?<=m[ıiuü])s/g, 'ş');
}

const STOP_WORDS = `
  bir ve veya ya ama fakat ancak çünkü eğer ki de da ile için gibi kadar göre sonra daha en çok her hem değil mi mı
  mu mü ben sen o biz siz onlar bu şu bunu bunun buna onu onun ona bunlar ne neden niçin nasıl nerede kim hangi
  nedir olan olarak tarafından`;

export const turkish: Language = defineLanguage({
  code: 'tr',
  stemmer: (word) => stemmer(respell(word)),
  stopList: STOP_WORDS,
});
