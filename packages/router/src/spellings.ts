import type { Candidate } from './identifier.ts';

/** Letters, or digits. */
const RUNS = /\p{L}+|\p{N}+/gu;
const SEPARATORS = /[\s_./-]+/;

/** Kinds whose separators people change at will. In a path, an address or a version they carry meaning. */
const RESPELLED = new Set(['code', 'error-code', 'ticket', 'standard', 'name', 'field']);

/** The ways that an identifier is commonly written, as typed first. No two differ only in case. */
export function spellingsOf({ text, kind, key }: Candidate<unknown>): string[] {
  const spellings = [text];
  if (kind === 'version') spellings.push(/^v/i.test(text) ? text.slice(1) : `v${text}`);
  else if (kind === 'uuid') spellings.push(key);
  else if (RESPELLED.has(kind) || /^\p{L}+[ -]?\d+$/u.test(text)) {
    const typed = text.split(SEPARATORS).filter((part) => part !== '');
    const parts = typed.length > 1 || /[+#]/.test(text) ? typed : (text.match(RUNS) ?? typed);
    spellings.push(...['-', ' ', ''].map((separator) => parts.join(separator)));
  }
  const lower = spellings.map((spelling) => spelling.toLowerCase());
  return spellings.filter((_, index) => lower.indexOf(lower[index]!) === index);
}
