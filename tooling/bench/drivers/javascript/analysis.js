const TOKEN = /(?=(\p{Script=Han}{2}))|[a-z\d]+/gu;

/** Overlapping pairs of Chinese characters, and Latin words, as Lucene's CJKAnalyzer gives. */
export const chineseTokens = (text) => Array.from(text.toLowerCase().matchAll(TOKEN), ([word, pair]) => pair ?? word);
