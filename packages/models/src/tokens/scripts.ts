/** The scripts of the languages that multilingual models are trained on. */
const SCRIPTS =
  `Latin Cyrillic Greek Armenian Georgian Hebrew Arabic Ethiopic Devanagari Bengali Gurmukhi Gujarati Oriya
  Tamil Telugu Kannada Malayalam Sinhala Thai Lao Tibetan Myanmar Khmer Hangul Hiragana Katakana Han`.split(/\s+/);

/**
 * A model knows a script if it has this many tokens in it. English BERT has stray letters of many scripts, 244 at the
 * most (Han), and the multilingual MiniLM has over 700 for each that it was trained on.
 */
const FEWEST_TOKENS = 400;

/** The scripts that a model with this vocabulary can read. */
export function knownScripts(vocabulary: string[]): string[] {
  // A letter counts once, though it is listed both as a word's start and as its continuation.
  const tokens = [...new Set(vocabulary.map((token) => token.replace(/^(##|▁| )/, '')))].join('\n');
  return SCRIPTS.filter((script) => {
    const startsToken = new RegExp(`^\\p{Script=${script}}`, 'gmu');
    let found = 0;
    while (found < FEWEST_TOKENS && startsToken.test(tokens)) found++;
    return found === FEWEST_TOKENS;
  });
}

/** Measures the share of a text's letters that are in one of `scripts`. A text without letters is wholly readable. */
export function readabilityIn(scripts: string[]): (text: string) => number {
  const known = scripts.map((script) => `\\p{Script_Extensions=${script}}`).join('');
  const unreadable = new RegExp(`[^${known}\\p{Script_Extensions=Common}]`, 'gu');
  return (text) => {
    const letters = text.replace(/\P{L}+/gu, '');
    return letters === '' ? 1 : letters.replace(unreadable, '').length / letters.length;
  };
}
