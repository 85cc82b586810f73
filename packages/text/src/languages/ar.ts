import { stemmer } from '@orama/stemmers/arabic';
import type { Language } from '../language.ts';
import { defineLanguage } from './define-language.ts';

const STOP_WORDS = `
  في من إلى على عن مع بين حتى منذ عند لدى بعد قبل و أو أم ثم لكن بل أن إن إذا لو لأن كما لا لم لن ما ماذا متى أين
  كيف لماذا هل كم أي هو هي هم هن هما أنا نحن أنت أنتم هذا هذه ذلك تلك هؤلاء الذي التي الذين كان كانت يكون تكون قد
  لقد كل بعض غير أيضا به بها له لها فيه فيها منه منها عليه عليها وهو وهي وفي ومن وقد`;

export const arabic: Language = defineLanguage({ code: 'ar', stemmer, stopList: STOP_WORDS });
