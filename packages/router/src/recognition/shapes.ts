import type { IdentifierKind } from '../identifier.ts';
import { isQuantity } from './quantities.ts';
import type { Word } from './words.ts';

export interface Shape {
  kind: IdentifierKind;
  codeShaped: boolean;
}

type Rule = readonly [kind: IdentifierKind, pattern: RegExp];

/** No rule reads a longer word, which keeps the time linear. A SHA-512 in hex has 128 characters. */
const LONGEST_WORD = 256;

/** Most words are letters with at most a leading capital, and need no rule. */
const PLAIN = /^\p{L}[\p{Ll}\p{Lo}\p{M}'’-]*$/u;

export const STANDARD_BODIES = 'rfc|cve|cwe|iso|iec|ieee|pep|jsr|jep|ecma|din';

/** The first rule that fits decides. */
const CODE_SHAPES: readonly Rule[] = [
  ['uuid', /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i],
  ['address', /^[a-z]+:\/\/.|^[\w.+-]+@[\w-]+\.[a-z][\w.-]*$|^www\.[\w-]+\./i],
  ['address', /^(?:\d{1,3}\.){3}\d{1,3}(?:[:/]\d+)?$|^(?=.*(?:::|(?::.+){5}))(?=.*\d)[\da-f:]+$/i],
  ['standard', new RegExp(`^(?:${STANDARD_BODIES})-?\\d[\\d.:-]*$`, 'i')],
  ['version', /^(?:v\d+(?:\.\d+)+|\d+(?:\.\d+){2,})(?:[-+][\w.]+)*$/i],
  ['error-code', /^(?:ERR|ERROR|E)_[A-Z\d_]+$|^(?:E|ERR|ORA|TS|CS)-?\d{3,}$|^0x[\dA-Fa-f]{4,}$/],
  ['error-code', /^E(?:ACCES|AGAIN|BADF|BUSY|EXIST|INVAL|ISDIR|[MN]FILE|PERM|PIPE|ROFS|TIMEDOUT|XDEV)$/],
  ['error-code', /^E(?:ADDR|CONN|HOST|NET|NO(?!UGH|RM))[A-Z]{3,}$|^SIG(?:ABRT|BUS|HUP|INT|KILL|PIPE|SEGV|TERM)$/],
  ['hash', /^(?=.*\d.*\d)(?=.*[a-f].*[a-f])(?:[\da-f]{7,}|[\dA-F]{32,})$|^sha\d+[:-][\w+/=]{8,}$/],
  ['flag', /^--[a-z][\w-]*(?:=.*)?$/i],
  ['path', /^(?:~|\.\.?)?\/[\w.]|^[a-z]:\\|^\\\\\w|^@[\w-]+\/\w|^\.[a-z]{3}[\w.-]*$/i],
  ['path', /^[\w.-]+(?:[/\\][\w.-]+)+\.[a-z]\w{0,4}$|^(?:src|lib|bin|etc|usr|var|docs|api|app)\/[\w./-]+$/],
  ['symbol', /^[\w$.:]+\(\)$|^[\p{L}_$][\p{L}\d$]*_[\p{L}\d_$]+$|^\w+(?:(?:::|->)\w+)+$|^\$[A-Za-z_]{2}\w*$/u],
  ['symbol', /^(?=.*[a-z]{2}.*\.)(?=.*\..*[a-z]{2})(?=.{6})[a-z_$][\w$-]*(?:\.[a-z_$][\w$-]*)+$/i],
  ['symbol', /^[a-z]{2,}\d*(?:[A-Z]+[a-z]{2}|[A-Z][a-z]$)[A-Za-z\d]*$|^[a-z]{4,}[A-Z]{2,}$/],
  ['symbol', /^(?:[A-Z][a-z]+){3,}$|^[A-Z]{2,}(?:[A-Z][a-z]+){2,}$|^[A-Z][A-Za-z]+(?:Error|Exception|Warning)$/],
  ['symbol', /^X(?:-[A-Z][A-Za-z]+){2,}$/],
  ['code', /^#(?=.*[a-f])[\da-f]{6}$/i],
  ['ticket', /^(?!COVID)[A-Z]{3,10}-\d{2,}$|^#\d{2,}$/],
];

/** These often stand for an idea that a relevant document puts in other words. */
const LOOSE_SHAPES: readonly Rule[] = [
  ['flag', /^-[a-z]{1,4}$/i],
  ['acronym', /^\p{Lu}{2,}(?:[-/&]\p{Lu}+)*s?$/u],
  ['name', /^[A-Za-z](?:\+\+|#)$|^\p{L}*\p{Ll}\p{Lu}\p{L}*$|^\p{Lu}{2,}\p{Ll}+$/u],
];

const LETTERS_AND_DIGITS = /^(?=.*\p{L})(?=.*\d)[\p{L}\d][\p{L}\d./#+:-]*$/u;
const GROUPED_DIGITS = /^\d{2,}(?:-\d+)+$|^\d(?:-\d{2,}){2,}(?:-\d+)?$/;
/** `IL-6-dependent` is about `IL-6`, and is no code. */
const WORD_ATTACHED = /-\p{Ll}{5,}|^\p{L}\p{Ll}{3,}-/u;

/**
 * Gene and product names (`BRCA1`, `p53`, `MP3`) have a digit or two. A part number has more, or is too long and
 * mixed to be said aloud.
 */
function isPartNumber(text: string): boolean {
  const digits = text.replace(/\D/g, '').length;
  if (WORD_ATTACHED.test(text)) return digits >= 4;
  return digits >= 3 || (text.length >= 7 && /\d\p{L}/u.test(text) && !/\p{Ll}\p{Lu}|\p{Lu}\p{Ll}/u.test(text));
}

/** What a word is by its own shape, whatever stands around it. */
export function shapeOf({ text, lower }: Word): Shape | undefined {
  if (text.length > LONGEST_WORD || PLAIN.test(text) || isQuantity(lower)) return undefined;
  const code = CODE_SHAPES.find(([, pattern]) => pattern.test(text));
  if (code) return { kind: code[0], codeShaped: true };
  if (GROUPED_DIGITS.test(text)) return { kind: 'code', codeShaped: true };
  if (LETTERS_AND_DIGITS.test(text)) {
    return isPartNumber(text) ? { kind: 'code', codeShaped: true } : { kind: 'name', codeShaped: false };
  }
  const loose = LOOSE_SHAPES.find(([, pattern]) => pattern.test(text));
  return loose && { kind: loose[0], codeShaped: false };
}
