import { scratchFolder } from '@hybrid/testkit';
import { describe, expect, it } from 'vitest';
import reference from '../testing/fixtures/reference.json' with { type: 'json' };
import { coded, embedderOf, gap, tinyFolder } from '../testing/models.ts';
import { tinyModel } from '../testing/tiny-model.ts';

const LONG = 'a text that is a good deal longer than the window of the model is';

describe(`architectures, pooling, prefixes and dense layers match ${reference.madeWith}`, () => {
  it.each(reference.tiny)('$options', async ({ options, query, document }) => {
    const embedder = embedderOf({ model: scratchFolder(tinyModel(options)), precision: 'float32' });
    const [asQuery, [asDocument]] = await Promise.all([
      embedder.embedQuery('where is it'),
      embedder.embedDocuments([LONG]),
    ]);
    expect(asQuery).toHaveLength(query.length);
    expect(gap(asQuery, query)).toBeLessThan(1e-4);
    expect(gap(asDocument, document)).toBeLessThan(1e-4);
  });
});

const modules = (type, path) => ({ 'modules.json': JSON.stringify([{ type, path }]) });

it.each([
  ['UNSUPPORTED', 'the architecture "gpt2"', { 'config.json': '{"model_type":"gpt2"}' }],
  ['UNSUPPORTED', 'lasttoken', tinyModel({ pooling: ['lasttoken'] })],
  ['UNSUPPORTED', 'a module of type "LSTM"', modules('LSTM', '1')],
  ['UNSUPPORTED', 'a module in "../other"', modules('Pooling', '../other')],
  ['MODEL_UNAVAILABLE', 'config.json cannot be read', { 'config.json': '{' }],
  ['MODEL_UNAVAILABLE', 'model.safetensors cannot be read', { 'model.safetensors': 'version https://git-lfs' }],
  ['MODEL_UNAVAILABLE', 'cut short', { 'model.safetensors': tinyModel()['model.safetensors'].subarray(0, -1) }],
])('%s: %s', async (code, words, changes) => {
  const refusal = { ...coded(code), message: expect.stringContaining(words) };
  await expect(embedderOf({ model: tinyFolder(changes) }).embedQuery('a')).rejects.toMatchObject(refusal);
});

it('runs on the runtime that it is given, and names one that is missing', async () => {
  const runtime = import.meta.resolve('onnxruntime-node');
  expect(await embedderOf({ model: tinyFolder(), runtime }).embedQuery('a')).toHaveLength(16);
  const missing = embedderOf({ model: tinyFolder(), runtime: './no-runtime.js' });
  await expect(missing.embedQuery('a')).rejects.toThrow('no-runtime.js could not be loaded');
});
