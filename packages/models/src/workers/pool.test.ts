import { readFileSync } from 'node:fs';
import { Random } from '@hybrid/testkit';
import { describe, expect, it, vi } from 'vitest';
import { coded, embedderOf, runScript, tinyFolder, watchWorkers } from '../testing/models.ts';

const texts = (count) => Array.from({ length: count }, (_, i) => 'abcdefghij'.slice(i % 7).repeat(1 + (i % 3)));
const isRunning = ({ exitCode, signalCode }) => exitCode === null && signalCode === null;

describe('a script', () => {
  it('exits by itself without close, and prints nothing of ours', async () => {
    const { status, stdout, stderr } = await runScript(`
      const embedder = localEmbedder({ onProgress() {} });
      const [query, documents] = [await embedder.embedQuery('a'), await embedder.embedDocuments(['a', 'b'])];
      console.log(query.length, documents.length, (await embedder.embedQuery('again')).length);`);
    expect({ status, stdout, stderr }).toEqual({ status: 0, stdout: '384 2 384\n', stderr: '' });
  });

  // Only Linux shows another process's state and memory in files.
  it.runIf(process.platform === 'linux')('leaves no worker behind when it is killed', async () => {
    const { status, stdout } = await runScript(`
      const { readFileSync, writeSync } = await import('node:fs');
      await localEmbedder({ model: ${JSON.stringify(tinyFolder())} }).embedQuery('a');
      writeSync(1, readFileSync('/proc/self/task/' + process.pid + '/children'));
      process.kill(process.pid, 'SIGKILL');`);
    expect([status, stdout]).toEqual(['SIGKILL', expect.stringMatching(/^\d+ $/)]);
    // A process that has ended has no program, even before it is reaped.
    await vi.waitFor(() => expect(() => readFileSync(`/proc/${stdout.trim()}/exe`)).toThrow(/ENOENT/), 10_000);
  });
});

describe('a worker that is killed', () => {
  it('is replaced in the middle of a call, and nothing is lost', async () => {
    const workers = watchWorkers();
    const embedder = embedderOf({ model: tinyFolder() });
    const expected = await embedder.embedDocuments(texts(200));
    workers[0].once('message', () => workers[0].kill('SIGKILL'));
    expect(await embedder.embedDocuments(texts(200))).toEqual(expected);
    expect(workers.map(isRunning)).toEqual([false, true]);
  });

  it('is replaced between queries', async () => {
    const workers = watchWorkers();
    const embedder = embedderOf({ model: tinyFolder() });
    const expected = await embedder.embedQuery('a');
    workers[0].kill('SIGKILL');
    expect(await embedder.embedQuery('a')).toEqual(expected);
  });

  it('every time fails the call, and not the next one', async () => {
    let deadly = true;
    watchWorkers((worker) => deadly && worker.kill('SIGKILL'));
    const embedder = embedderOf({ model: tinyFolder() });
    const refusal = { ...coded('MODEL_FAILED'), message: expect.stringContaining('SIGKILL') };
    await expect(embedder.embedDocuments(texts(3))).rejects.toMatchObject(refusal);
    deadly = false;
    expect(await embedder.embedDocuments(texts(3))).toHaveLength(3);
  });
});

it('answers a query, and a small call, ahead of a long one that is then cancelled', async () => {
  const embedder = embedderOf({ model: tinyFolder() });
  const controller = new AbortController();
  const long = embedder.embedDocuments(texts(200_000), controller);
  await embedder.embedQuery('a');
  await embedder.embedDocuments(texts(2));
  controller.abort();
  await expect(long).rejects.toMatchObject({ name: 'AbortError' });
  expect(await embedder.embedDocuments(texts(2))).toHaveLength(2);
});

it('starts workers as work piles up, ends them on close, and starts again', async () => {
  const workers = watchWorkers();
  const embedder = embedderOf({ model: tinyFolder(), workers: 2 });
  await embedder.embedDocuments(texts(2));
  expect(workers).toHaveLength(1);
  const failed = expect(embedder.embedDocuments(texts(200_000))).rejects.toMatchObject(coded('CLOSED'));
  await vi.waitUntil(() => workers.length === 2);
  await Promise.all([embedder.close(), failed]);
  expect(workers.map(isRunning)).toEqual([false, false]);
  expect(await embedder.embedQuery('a')).toHaveLength(16);
});

it.runIf(process.platform === 'linux')('levels off in memory over thousands of texts of varied length', async () => {
  const workers = watchWorkers();
  const embedder = embedderOf();
  const random = new Random(1);
  const word = () => random.int(0, 36 ** 3).toString(36);
  const text = () =>
    Array.from({ length: random.chance(0.02) ? random.int(1, 150) : random.int(1, 4) }, word).join(' ');
  async function megabytesAfter(count) {
    await embedder.embedDocuments(Array.from({ length: count }, text));
    return readFileSync(`/proc/${workers[0].pid}/status`, 'utf8').match(/VmRSS:\s*(\d+)/)[1] / 1024;
  }
  const warm = await megabytesAfter(700);
  expect((await megabytesAfter(1500)) - warm).toBeLessThan(40);
});
