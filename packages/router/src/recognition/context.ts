import type { IdentifierKind } from '../identifier.ts';
import { isQuantity, isUnit, isYear } from './quantities.ts';
import { type Shape, shapeOf } from './shapes.ts';
import type { Word } from './words.ts';

const cues = (kind: IdentifierKind, words: string): [string, IdentifierKind][] =>
  words.split(' ').map((word) => [word, kind]);

/** Words that announce an identifier, and its kind. */
const CUES = new Map([
  ...cues('error-code', 'error err errno status http code fault exception'),
  ...cues('ticket', 'ticket issue bug case pr'),
  ...cues('code', 'sku model part item order invoice serial id number no ref port extension'),
  ...cues('version', 'version release firmware v python node java php ruby ubuntu android ios macos tls'),
]);

const WHOLE_NUMBER = /^\d+$/;
const DECIMAL = /^\d+\.\d+$/;
/** `1200W` and `5100X` read as amounts in a sentence, and as model numbers alone. */
const NUMBER_WITH_LETTERS = /^\d{3,}-?\p{L}+$|^\d{3,}-\d+$/u;
/** An HTTP status, and the start of its name or of what it is called. */
const NAMED_STATUS =
  /^[45][0-3]\d (?:bad|unauthori[sz]ed|forbidden|not|internal|gateway|too|response)$|^404 page$|^503 service$/;
const ROUND = /000$/;

/** Shorter numbers in a sentence are nearly always amounts. Postcodes and order numbers start here. */
const DIGITS_IN_A_SENTENCE = 5;
/** `part 2` and `case 12` are prose. */
const DIGITS_AFTER_A_CUE = 3;

const code = (kind: IdentifierKind): Shape => ({ kind, codeShaped: true });

/** What the word at `index` is, given the words beside it. */
export function shapeInContext(words: readonly Word[], index: number): Shape | undefined {
  const word = words[index]!;
  const cue = CUES.get(words[index - 1]?.lower ?? '');
  const shape = shapeOf(word);
  if (shape) return cue && shape.kind === 'name' && /\d/.test(word.text) ? code(cue) : shape;

  const next = words[index + 1]?.lower ?? '';
  const alone = words.length === 1;
  if (word.text.length === 3 && NAMED_STATUS.test(`${word.text} ${next}`)) return code(cue ?? 'error-code');
  if (WHOLE_NUMBER.test(word.text)) return isUnit(next) ? undefined : numberShape(word.text, cue, next, alone);
  if (DECIMAL.test(word.text)) return alone || (cue === 'version' && !isUnit(next)) ? code('version') : undefined;
  const announced = alone || cue === 'code';
  return announced && isQuantity(word.lower) && NUMBER_WITH_LETTERS.test(word.text) && !/^\d{4}s$/.test(word.text)
    ? code('code')
    : undefined;
}

function numberShape(digits: string, cue: IdentifierKind | undefined, next: string, alone: boolean): Shape | undefined {
  if (cue === 'error-code') return code(cue);
  if (digits.length < DIGITS_AFTER_A_CUE) return undefined;
  if (cue) return code(cue);
  if (isYear(digits)) return undefined;
  if (next === 'error' || next === 'status') return code('error-code');
  return alone || (digits.length >= DIGITS_IN_A_SENTENCE && !ROUND.test(digits)) ? code('number') : undefined;
}
