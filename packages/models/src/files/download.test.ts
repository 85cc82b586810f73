import { once } from 'node:events';
import { readdirSync, truncateSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { mockHub, WEIGHTS } from '../testing/hub.ts';
import { coded, embedderOf, runScript, tinyFolder } from '../testing/models.ts';
import { tinyModel } from '../testing/tiny-model.ts';

const embed = (options) => embedderOf(options).embedQuery('hello');
/** Needs all of the model's files, and no worker. */
const fetchModel = (options, signal) => embedderOf(options).split('', { signal });
const folderOf = (hub) => join(hub.options.cacheDir, 'models/acme/tiny');
const cached = (hub) => readdirSync(hub.options.cacheDir, { recursive: true }).join();

it('downloads on first use with progress, and a full cache asks the hub nothing', async () => {
  const hub = await mockHub();
  const onProgress = vi.fn();
  const embedder = embedderOf({ ...hub.options, onProgress });
  expect(cached(hub)).toBe('');
  const vector = await embedder.embedQuery('hello');
  const total = tinyModel()[WEIGHTS].length;
  expect(onProgress).toHaveBeenLastCalledWith({ model: 'acme/tiny', file: WEIGHTS, loaded: total, total });
  expect(vector).toEqual(await embed({ model: tinyFolder() }));
  hub.requests.length = 0;
  expect(await embed(hub.options)).toEqual(vector);
  expect(hub.requests).toEqual([]);
});

it.each([
  ['cut short', WEIGHTS, (bytes, response) => response.write(bytes.subarray(0, 999), () => response.destroy())],
  ['changed', WEIGHTS, (bytes, response) => response.end(bytes.with(-1, ~bytes.at(-1)))],
  ['changed', 'vocab.txt', (bytes, response) => response.end(bytes.with(-1, 0))],
  ['a web page', WEIGHTS, (bytes, response) => response.setHeader('content-type', 'text/html').end(bytes)],
])('keeps no download that is %s (%s), and gets over a single fault', async (_, spoilt, spoil) => {
  const hub = await mockHub();
  let faults = 4;
  hub.send = (file, bytes, response) =>
    file === spoilt && faults-- > 0 ? spoil(bytes, response) : response.end(bytes);
  const embedder = embedderOf(hub.options);
  const refusal = { ...coded('MODEL_UNAVAILABLE'), message: expect.stringContaining(spoilt) };
  await expect(embedder.split('')).rejects.toMatchObject(refusal);
  expect(cached(hub)).not.toContain(spoilt);
  await embedder.split('');
  expect(cached(hub)).toContain(spoilt);
});

it('fetches a cached file again if half of it is gone, and clears what a dead process left', async () => {
  const hub = await mockHub();
  await fetchModel(hub.options);
  truncateSync(join(folderOf(hub), WEIGHTS), 999);
  for (const name of ['old.partial', 'growing.partial']) writeFileSync(join(folderOf(hub), name), 'x');
  utimesSync(join(folderOf(hub), 'old.partial'), 0, 0);
  hub.requests.length = 0;
  expect(await embed(hub.options)).toHaveLength(16);
  expect(new Set(hub.requests.map(({ file }) => file))).toEqual(new Set([WEIGHTS]));
  expect(readdirSync(folderOf(hub)).filter((name) => name.endsWith('.partial'))).toEqual(['growing.partial']);
});

it('lets two processes fill one empty cache at the same moment', async () => {
  const hub = await mockHub();
  const finishes = [];
  hub.send = (file, bytes, response) => {
    if (file !== WEIGHTS) return response.end(bytes);
    response.write(bytes.subarray(0, 999));
    if (finishes.push(() => response.end(bytes.subarray(999))) === 2) for (const finish of finishes) finish();
  };
  const code = `console.log(String(await localEmbedder(${JSON.stringify(hub.options)}).embedQuery('hello')))`;
  const results = await Promise.all([runScript(code), runScript(code)]);
  const expected = { status: 0, stdout: `${await embed(hub.options)}\n`, stderr: '' };
  expect(results).toEqual([expected, expected]);
  expect(cached(hub)).not.toContain('partial');
});

it('gives a download up when its caller does', async () => {
  const hub = await mockHub();
  let dropped: Promise<unknown>;
  hub.send = (file, bytes, response) => {
    if (file !== WEIGHTS) return response.end(bytes);
    dropped = once(response, 'close');
    response.write(bytes.subarray(0, 999));
  };
  const controller = new AbortController();
  const onProgress = ({ file }) => file === WEIGHTS && controller.abort();
  const call = fetchModel({ ...hub.options, onProgress }, controller.signal);
  await expect(call).rejects.toMatchObject({ name: 'AbortError' });
  await dropped;
  await vi.waitFor(() => expect(cached(hub)).not.toContain(WEIGHTS), 10_000);
});

it('sends HF_TOKEN to the hub alone, and keeps it out of a refusal', async () => {
  const hub = await mockHub();
  vi.stubEnv('HF_TOKEN', 'hunter2');
  const { send } = hub;
  hub.send = (_file, bytes, response) => response.writeHead(401).end(bytes);
  await expect(fetchModel(hub.options)).rejects.toThrow(/^(?!.*hunter2).*private, gated or not there/);
  hub.send = send;
  await fetchModel(hub.options);
  const sent = new Set(hub.requests.map(({ isHub, authorization }) => `${isHub} ${authorization}`));
  expect(sent).toEqual(new Set(['true Bearer hunter2', 'false undefined']));
});

it('refuses a model of the wrong kind before it fetches the weights', async () => {
  const config = { model_type: 'bert', architectures: ['BertForSequenceClassification'], id2label: { 0: 'score' } };
  const hub = await mockHub({ ...tinyModel(), 'config.json': JSON.stringify(config) });
  await expect(fetchModel(hub.options)).rejects.toMatchObject(coded('UNSUPPORTED'));
  expect(hub.requests.map(({ file }) => file)).toEqual(['config.json']);
});

it('names a model that is not there, and a cache that cannot be written', async () => {
  const hub = await mockHub();
  await expect(fetchModel({ ...hub.options, model: 'acme/other' })).rejects.toThrow('for the model acme/other');
  const cacheDir = join(tinyFolder(), 'vocab.txt');
  await expect(fetchModel({ ...hub.options, cacheDir })).rejects.toThrow('a folder that can be written');
});
