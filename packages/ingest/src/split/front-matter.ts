export interface FrontMatter {
  language: 'yaml' | 'toml';
  content: string;
  /** Where the Markdown begins. */
  end: number;
}

/** The first entry must look like a key, because a page may also open with a rule. */
const OPENING =
  /^\ufeff?(---|\+\+\+)[ \t]*(?:\r\n?|\n)(?=(?:[ \t]*(?:#.*)?(?:\r\n|\r(?!\n)|\n)){0,20}(?:[^\s:=#][^\r\n:=]{0,80}[:=]|\[|\1))/;

export function findFrontMatter(text: string): FrontMatter | undefined {
  const opening = OPENING.exec(text);
  if (!opening) return undefined;
  const language = opening[1] === '---' ? 'yaml' : 'toml';
  const closing = language === 'yaml' ? /^(?:---|\.\.\.)[ \t]*$/gm : /^\+\+\+[ \t]*$/gm;
  closing.lastIndex = opening[0].length;
  const found = closing.exec(text);
  return found ? { language, content: text.slice(opening[0].length, found.index), end: closing.lastIndex } : undefined;
}
