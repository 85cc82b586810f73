import type { Span } from '@hybrid/core';

/** A quoted phrase, or a sign and what follows it up to a space. A sign counts only at the start of a word. */
const OPERATOR = /(?<![^\s(])([+-]?)["“„]([^"“”„]+)["”“]|(?<!\S)([+-])([^\s+\-"“„]\S*)/g;

export interface Syntax {
  /** The query at its own length, with spaces in place of the operators and of what is excluded. */
  text: string;
  required: (Span & { quoted: boolean })[];
  excluded: string[];
}

/** Reads `"phrases"`, `+required` and `-excluded`. Anything else, such as a lone quotation mark, is plain text. */
export function readSyntax(query: string): Syntax {
  const [required, excluded]: [Syntax['required'], string[]] = [[], []];
  const text = query.replace(OPERATOR, (whole: string, ...groups: [string?, string?, string?, string?, number?]) => {
    const [phraseSign, phrase, wordSign, word, start] = groups;
    const body = phrase ?? word!;
    if ((phraseSign ?? wordSign) === '-') {
      excluded.push(body);
      return ' '.repeat(whole.length);
    }
    required.push({ start: start!, end: start! + whole.length, quoted: phrase !== undefined });
    return (phrase === undefined ? body : `${body} `).padStart(whole.length);
  });
  return { text, required, excluded };
}
