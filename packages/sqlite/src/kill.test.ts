import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { Random } from '@hybrid/testkit';
import { expect, it } from 'vitest';
import { nextWrite, wordsFrom } from './testing/history.ts';
import { documentsIn, expectLikeFresh, indexAt, indexProgram } from './testing/indexes.ts';
import { scratchPath } from './testing/stores.ts';

const ROUNDS = Number(process.env.HYBRID_KILL_ROUNDS ?? 5);
const WRITES = 8;

/** Prints a line as each write is acknowledged. Closing now and then saves the cache and folds the log. */
const WRITER = `
  import { json } from 'node:stream/consumers';
  const calls = await json(process.stdin);
  console.log('started');
  let index = await open();
  for (const [i, [method, argument]] of calls.entries()) {
    await index[method](argument);
    console.log('done');
    if (i % 3 === 2) index = await index.close().then(open);
  }
  setInterval(() => {}, 1000);`;

it('loses no acknowledged write, and halves none, when killed', { timeout: ROUNDS * 20_000 }, async () => {
  const random = new Random(1);
  const path = scratchPath();
  let documents = [];
  for (let round = 0; round < ROUNDS; round++) {
    const [states, calls] = [[documents], []];
    while (calls.length < WRITES) {
      const { call, after } = nextWrite(random, states.at(-1));
      calls.push(call);
      states.push(after);
    }
    const writer = indexProgram(path, WRITER);
    writer.child.stdin.end(JSON.stringify(calls));
    const awaited = random.int(0, WRITES - 1);
    for (let line = 0; line <= awaited; line++) await writer.nextLine();
    await sleep(random.next() ** 2 * 60);
    writer.child.kill('SIGKILL');
    const { status, lines } = await writer.end();
    expect(status).toBe('SIGKILL');

    const acknowledged = awaited + lines.length;
    const index = await indexAt(path);
    documents = await documentsIn(index);
    // The write in flight may have been committed without being acknowledged.
    if (!isDeepStrictEqual(documents, states[acknowledged + 1])) {
      expect(documents, `round ${round}`).toEqual(states[acknowledged]);
    }
    await expectLikeFresh(index, documents, wordsFrom(random, 3));
    await index.check();
    await index.close();
  }
});
