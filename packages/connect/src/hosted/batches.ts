/** OpenAI takes 300,000 tokens in a request, and a character is at most three. */
const BATCH_CHARACTERS = 100_000;

/** Groups texts for requests, in order. A text too long to share a request goes alone. */
export function batchesOf(texts: readonly string[], size: number): string[][] {
  const batches: string[][] = [];
  let characters = Infinity;
  for (const text of texts) {
    if (characters + text.length > BATCH_CHARACTERS || batches.at(-1)!.length === size) {
      batches.push([]);
      characters = 0;
    }
    batches.at(-1)!.push(text);
    characters += text.length;
  }
  return batches;
}
