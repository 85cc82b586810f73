/** How much less likely than the rarest piece an unknown character is, as in SentencePiece. */
const UNKNOWN_PENALTY = 10;

/**
 * Cuts words into the likeliest pieces of a unigram vocabulary (Kudo 2018). It stands in for @xenova/transformers'
 * version, which reads every emoji as unknown and builds a trie of 160 MB for a multilingual vocabulary.
 */
export class Unigram {
  readonly pieces: string[] = [];
  readonly ids: Map<string, number> = new Map();
  readonly #scores: Float64Array;
  readonly #unknownScore: number;
  readonly #longest: number = 0;

  constructor(vocabulary: [piece: string, logProbability: number][]) {
    this.#scores = new Float64Array(vocabulary.length);
    for (const [piece, score] of vocabulary) {
      this.#scores[this.pieces.length] = score;
      this.ids.set(piece, this.pieces.length);
      this.pieces.push(piece);
      this.#longest = Math.max(this.#longest, piece.length);
    }
    this.#unknownScore = this.#scores.reduce((lowest, score) => Math.min(lowest, score), 0) - UNKNOWN_PENALTY;
  }

  /** A character that no piece covers comes back as itself. */
  cut(word: string): string[] {
    // For each offset: the score of the best cutting up to there, and where its last piece starts.
    const best = new Float64Array(word.length + 1).fill(-Infinity, 1);
    const starts = new Int32Array(word.length + 1);
    for (let start = 0, next = 0; start < word.length; start = next) {
      next = start + (word.codePointAt(start)! > 0xffff ? 2 : 1);
      for (let end = next; end <= Math.min(word.length, Math.max(next, start + this.#longest)); end++) {
        const id = this.ids.get(word.slice(start, end));
        if (id === undefined && end > next) continue;
        const score = best[start]! + (id === undefined ? this.#unknownScore : this.#scores[id]!);
        if (score > best[end]!) [best[end], starts[end]] = [score, start];
      }
    }
    const pieces: string[] = [];
    for (let end = word.length; end > 0; end = starts[end]!) pieces.push(word.slice(starts[end], end));
    return pieces.reverse();
  }
}
