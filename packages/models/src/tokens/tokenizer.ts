import type { PreTrainedTokenizer } from '@xenova/transformers/src/tokenizers.js';
import type { TokenizerDefinition } from './definition.ts';
import { libraryTokenizer } from './library-tokenizer.ts';

/** One input of the model: token ids, and for each the text of the pair that it belongs to. */
export interface Encoding {
  ids: number[];
  types: number[];
}

/** The first space after a word. No tokenizer joins across it, so words can be encoded apart and remembered. */
const WORD_END = /\S(?= )/g;

/** Text without spaces is read in blocks this long: 512 tokens of 16 characters, SentencePiece's longest. */
const BLOCK_CHARACTERS = 8192;

/** Where WordPiece starts a new word, other than at a space. */
const WORDPIECE_BREAK = /[\t\n\r\p{P}\p{Zs}$+<=>^`|~\u3400-\u4dbf\u4e00-\u9fff]/gu;

/** About 10 MB at most, and enough for all but a few percent of the words of running text. */
const CACHED_WORDS = 65_536;
const LONGEST_CACHED_WORD = 32;

/** @xenova/transformers' tokenizer, made to read no more of a text than it needs and each common word only once. */
export class Tokenizer {
  readonly #inner: PreTrainedTokenizer;
  readonly #isWordPiece: boolean;
  readonly #isByteLevel: boolean;
  readonly #lowerCase: boolean;
  readonly #cache = new Map<string, number[]>();

  constructor(definition: TokenizerDefinition, lowerCase: boolean) {
    this.#inner = libraryTokenizer(definition);
    this.#isWordPiece = definition.model.type === 'WordPiece';
    this.#isByteLevel = definition.decoder?.type === 'ByteLevel';
    this.#lowerCase = lowerCase;
  }

  /** The vocabulary as readable text. */
  words(): string[] {
    const { model, decoder } = this.#inner;
    return this.#isByteLevel ? model.vocab.map((token) => decoder!.decode([token])) : model.vocab;
  }

  /** The first `limit` tokens of `input`, without the opening and closing ones. */
  tokenize(input: string, limit: number = Infinity): number[] {
    // As sentence-transformers does. Only byte-level models can tell.
    const text = input.trim();
    const ids: number[] = [];
    for (let start = 0; start < text.length && ids.length < limit;) {
      WORD_END.lastIndex = start;
      const end = WORD_END.test(text) ? WORD_END.lastIndex : text.length;
      if (end - start > BLOCK_CHARACTERS) this.#appendBlocks(text.slice(start, end), ids, limit);
      else for (const id of this.#encodeWord(text.slice(start, end))) ids.push(id);
      start = end;
    }
    if (ids.length > limit) ids.length = limit;
    return ids;
  }

  /** Puts the model's opening, separating and closing tokens around one text or a pair. */
  frame(first: number[], second: number[] | null = null): Encoding {
    const { model, post_processor } = this.#inner;
    const framed = post_processor?.post_process(first, second) ?? { tokens: first.concat(second ?? []) };
    const toId = (token: unknown): number =>
      typeof token === 'string' ? model.convert_tokens_to_ids([token])[0]! : Number(token);
    const ids = framed.tokens.map(toId);
    return { ids, types: framed.token_type_ids ?? ids.map(() => 0) };
  }

  #appendBlocks(run: string, ids: number[], limit: number): void {
    for (let start = 0; start < run.length && ids.length < limit;) {
      let end = start + BLOCK_CHARACTERS;
      if (this.#isWordPiece) {
        WORDPIECE_BREAK.lastIndex = end;
        end = WORDPIECE_BREAK.exec(run)?.index ?? run.length;
      }
      // A word that fills a block is one unknown token to WordPiece, however much of it is left out here.
      for (const id of this.#encodeWord(run.slice(start, Math.min(end, start + 2 * BLOCK_CHARACTERS)))) ids.push(id);
      start = end;
    }
  }

  #encodeWord(word: string): number[] {
    let ids = this.#cache.get(word);
    if (ids) return ids;
    ids = this.#inner.model.convert_tokens_to_ids(
      this.#inner._encode_text(this.#lowerCase ? word.toLowerCase() : word),
    );
    if (word.length > LONGEST_CACHED_WORD) return ids;
    if (this.#cache.size === CACHED_WORDS) this.#cache.clear();
    // A slice would keep the whole of its text alive.
    this.#cache.set(structuredClone(word), ids);
    return ids;
  }
}
