import { pipeline } from '@huggingface/transformers';

/** `variant` is the weights' precision and the batch size, as in `fp32 32`. */
export async function open({ variant }) {
  const [dtype, size] = variant.split(' ');
  const batch = Number(size);
  const extract = await pipeline('feature-extraction', 'Xenova/all-MiniLM-L6-v2', { dtype });
  const embed = (texts) => extract(texts, { pooling: 'mean', normalize: true });

  return {
    async build(documents) {
      const texts = documents.map(({ text }) => text);
      for (let start = 0; start < texts.length; start += batch) await embed(texts.slice(start, start + batch));
    },
    searcher: () => (query) => embed(query.text).then(() => []),
  };
}
