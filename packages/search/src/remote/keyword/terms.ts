import { type Document, type Field, fieldTexts } from '@hybrid/core';
import { type Analyzer, identifierKey, LONGEST_TOKEN, SPACED_KEY, TOKEN, TokenBuffer } from '@hybrid/text';

/** The starts of the terms that are not stems. No token starts with white space. */
export const TERM = {
  stop: ' ',
  /** The key of words in a row that have a digit among them: `SKU 12345`. */
  run: '\t',
  /** A stretch of a code, by which the codes that are like a missing one are found. */
  gram: '\n',
} as const;

const GRAM = 4;
const LONGEST_CODE = 32;
/** Stemming is most of the cost of reading, and this many words cover nearly all of a language's text. */
const MOST_REMEMBERED = 200_000;

const DIGIT = /\d/;
const scanned = new TokenBuffer();

/** One value of a field, analysed. */
export interface Value {
  weight: number;
  /** The terms of its words, in order. */
  placed: string[];
  /** Those of the tokens that lie over its words, and of its runs. */
  others: string[];
  /** Its words and joined words as written, but for folding. */
  written: string[];
  /** Its key, if it is in a field of codes. */
  code: string | undefined;
}

export const isStop = (term: string): boolean => term[0] === TERM.stop;
export const isCode = (key: string): boolean => key.length >= GRAM && key.length <= LONGEST_CODE && DIGIT.test(key);

export function gramsOf(key: string): string[] {
  return Array.from({ length: key.length - GRAM + 1 }, (_, at) => TERM.gram + key.slice(at, at + GRAM));
}

/** BM25's length: the words that are not stop words, each at its field's weight. */
export function lengthOf(values: readonly Value[]): number {
  return values.reduce((sum, { weight, placed }) => sum + weight * placed.filter((term) => !isStop(term)).length, 0);
}

/** Reads text as the terms that the built-in index would give it, and those that stand in for its positions. */
export class TermReader {
  readonly analyzer: Analyzer;
  readonly #fields: readonly Field[];
  readonly #terms = new Map<string, string>();

  constructor(analyzer: Analyzer, fields: readonly Field[]) {
    this.analyzer = analyzer;
    this.#fields = fields.filter(({ weight }) => weight > 0);
  }

  #termOf(token: string): string {
    let term = this.#terms.get(token);
    if (term !== undefined) return term;
    term = this.analyzer.stopWords.has(token) ? TERM.stop + token : this.analyzer.stem(token);
    if (this.#terms.size === MOST_REMEMBERED) this.#terms.clear();
    this.#terms.set(token, term);
    return term;
  }

  read(document: Document): Value[] {
    return this.#fields.flatMap((field) => fieldTexts(document, field.name).map((text) => this.value(text, field)));
  }

  value(text: string, { weight = 1, identifier = false }: Partial<Field> = {}): Value {
    const [words, placed, others, wholes]: [string[], string[], string[], string[]] = [[], [], [], []];
    this.analyzer.scan(text, scanned);
    for (let i = 0; i < scanned.count; i++) {
      const [kind, token] = [scanned.kind(i), scanned.text(i)];
      (kind <= TOKEN.glyph ? placed : others).push(this.#termOf(token));
      if (kind <= TOKEN.whole) (kind === TOKEN.whole ? wholes : words).push(token);
    }
    const written = words.concat(wholes);
    const code = (identifier && text.length <= LONGEST_TOKEN && identifierKey(text)) || undefined;
    if (code && !written.includes(code)) {
      written.push(code);
      others.push(this.#termOf(code));
    }
    for (const key of runsOf(words)) others.push(TERM.run + key);
    return { weight, placed, others, written, code };
  }
}

/** Runs without a digit are left out, since they would triple the engine's index. */
function* runsOf(words: readonly string[]): Iterable<string> {
  const hasDigit = words.map((word) => DIGIT.test(word));
  for (let first = 0; first < words.length; first++) {
    let [key, digits, parted] = [words[first]!, hasDigit[first]!, false];
    for (let last = first + 1; last < Math.min(first + SPACED_KEY.mostWords, words.length); last++) {
      parted ||= hasDigit[last]! && DIGIT.test(key.at(-1)!) && DIGIT.test(words[last]![0]!);
      digits ||= hasDigit[last]!;
      key += words[last]!;
      if (digits && key.length <= SPACED_KEY.longest && !(parted && key.length < SPACED_KEY.shortestWithPartedDigits)) {
        yield key;
      }
    }
  }
}
