/** The part of an NLP.js stemmer that Snowball generated. */
export interface NlpjsStemmer {
  setCurrent(word: string): void;
  innerStem(): void;
  getCurrent(): string;
}

/** Stems without NLP.js's own `stemWord`, which keeps every word it has seen for ever. */
export function stemWith(snowball: NlpjsStemmer): (word: string) => string {
  return (word) => {
    snowball.setCurrent(word);
    snowball.innerStem();
    return snowball.getCurrent();
  };
}
