import { stemmer } from '@orama/stemmers/irish';
import type { Language } from '../language.ts';
import { defineLanguage } from './define-language.ts';

const STOP_WORDS = `
  a an na agus nó ach má dá mar go gur nach ní níor ag ar as chuig de do faoi i in ina le ó roimh sa sna san den don
  leis thar um mé tú sé sí muid sinn sibh siad é í iad mo ár bhur seo sin is ba tá bhí atá cad cé conas cathain`;

export const irish: Language = defineLanguage({
  code: 'ga',
  stemmer,
  endings: 'í áil áin íocht íochta',
  stopList: STOP_WORDS,
});
