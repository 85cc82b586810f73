const DIMENSIONS = 32;

/** Hashes words into a few dimensions: quick, and nearer for texts that share words. It records what it is asked. */
export function wordEmbedder(model = 'words') {
  const embed = (text) => {
    const vector = new Float32Array(DIMENSIONS);
    for (const word of text.toLowerCase().match(/[a-z]+/g) ?? []) {
      vector[[...word].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % 9973, 7) % DIMENSIONS]++;
    }
    return vector;
  };
  const [queries, texts] = [[], []];
  return {
    model,
    queries,
    texts,
    async embedQuery(text) {
      queries.push(text);
      return embed(text);
    },
    async embedDocuments(given) {
      texts.push(...given);
      return given.map(embed);
    },
  };
}
