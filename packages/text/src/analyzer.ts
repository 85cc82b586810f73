import { checkChoice, checkKeys, invalidOption, isRecord, type Span } from '@hybrid/core';
import { english } from './english.ts';
import { fold } from './fold.ts';
import type { Language } from './language.ts';
import { TOKEN, TokenBuffer } from './tokens/token-buffer.ts';
import { tokenize } from './tokens/tokenize.ts';

export interface AnalyzerOptions {
  /** English by default. */
  language?: Language | undefined;
  /** `false` keeps words as they are written, but for folding. */
  stemming?: boolean;
  /** Replaces the language's list. With `[]`, every word counts. */
  stopWords?: Iterable<string>;
  /** Replaces the tokenizer: each match is one word, which is still folded and stemmed. */
  words?: RegExp;
}

export interface Token extends Span {
  /** The token, folded. */
  text: string;
  /** Its stem, which is what a search compares. */
  term: string;
  kind: keyof typeof TOKEN;
  /** Counts words and glyphs from 0. Another kind of token has the position of the first one that it lies over. */
  position: number;
  stop: boolean;
}

const KINDS = Object.keys(TOKEN) as Token['kind'][];

/** Codes, numbers and names with signs in them have no inflections. */
const UNINFLECTED = /[\0-@_]/;

const OUTLINES = 2 ** 12;

/** A word's length and ends rule out nearly all as stop words. Hashing each new word for a `Set` slowed indexing by 6%. */
const outlineOf = (word: string): number =>
  (word.length * 961 + word.charCodeAt(0) * 31 + word.charCodeAt(word.length - 1)) & (OUTLINES - 1);

function checkLanguage(language: unknown): void {
  if (isRecord(language) && typeof language.stem === 'function' && language.stopWords instanceof Set) return;
  throw invalidOption('language', language, "a language such as `await loadLanguage('de')` from @hybrid/text");
}

/** Turns text into tokens. Documents and queries must go through the same one. */
export class Analyzer {
  readonly language: Language;
  /** Folded. */
  readonly stopWords: ReadonlySet<string>;
  /** The settings as text. Two analyzers with the same signature give the same tokens. */
  readonly signature: string;
  /** Whether `words` has replaced the tokenizer. */
  readonly hasOwnWords: boolean;
  readonly #stopOutlines = new Uint8Array(OUTLINES);
  readonly #stemming: boolean;
  readonly #words: RegExp | undefined;

  constructor(options: AnalyzerOptions = {}) {
    checkKeys("the analyzer's options", options, ['language', 'stemming', 'stopWords', 'words']);
    const { language = english, stemming = true, stopWords, words } = options;
    checkLanguage(language);
    const given = stopWords ?? language.stopWords;
    const list = typeof given === 'object' && Symbol.iterator in given ? [...given] : undefined;
    if (!list?.every((word) => typeof word === 'string')) {
      throw invalidOption('stopWords', stopWords, 'a list of words');
    }
    if (words !== undefined && !(words instanceof RegExp)) throw invalidOption('words', words, 'a regular expression');
    this.language = language;
    this.stopWords = new Set(list.map(fold).filter(Boolean));
    for (const word of this.stopWords) this.#stopOutlines[outlineOf(word)] = 1;
    this.hasOwnWords = words !== undefined;
    this.#stemming = checkChoice('stemming', stemming, [true, false]);
    this.#words = words && new RegExp(words, `${words.flags.replace(/[gy]/g, '')}g`);
    const changes = [
      stemming ? '' : ' without stemming',
      stopWords ? ` with the stop words [${[...this.stopWords].sort().join(' ')}]` : '',
      words ? ` with the words ${this.#words}` : '',
    ];
    this.signature = language.code + changes.join('');
  }

  /** The tokens of `text`. Words and glyphs are in order, each followed by the tokens that lie over it. */
  analyze(text: string): Token[] {
    if (typeof text !== 'string') throw invalidOption('The text', text, 'a string');
    const buffer = new TokenBuffer();
    this.scan(text, buffer);
    const tokens = Array.from({ length: buffer.count }, (_, i): Token => {
      const word = buffer.text(i);
      const [start, end, kind] = [buffer.start(i), buffer.end(i), KINDS[buffer.kind(i)]!];
      return { text: word, term: this.stem(word), start, end, kind, position: 0, stop: this.stopWords.has(word) };
    });
    const placed = tokens.filter((_, i) => buffer.kind(i) <= TOKEN.glyph);
    let position = 0;
    for (const token of tokens.toSorted((a, b) => a.start - b.start)) {
      while (position < placed.length - 1 && placed[position]!.end <= token.start) position++;
      token.position = position;
    }
    return tokens.sort((a, b) => a.position - b.position);
  }

  /** Cuts and folds `text` into `tokens`, replacing what they held. It makes no objects, and leaves stems to the caller. */
  scan(text: string, tokens: TokenBuffer): void {
    tokens.clear();
    if (!this.#words) {
      tokenize(text, tokens);
      return;
    }
    for (const { index, 0: word } of text.matchAll(this.#words)) {
      tokens.pushText(TOKEN.word, index, index + word.length, fold(word));
    }
  }

  /** Whether a folded word is a stop word. */
  isStop(word: string): boolean {
    return this.#stopOutlines[outlineOf(word)] === 1 && this.stopWords.has(word);
  }

  /** The term for a folded word. A stop word is its own term. */
  stem(word: string): string {
    if (!this.#stemming || UNINFLECTED.test(word) || this.isStop(word)) return word;
    return this.language.stem(word) || word;
  }
}
