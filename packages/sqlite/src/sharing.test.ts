import { expect, it } from 'vitest';
import { documentsIn, expectLikeFresh, idsFound, indexAt, indexProgram } from './testing/indexes.ts';
import { coded, scratchPath } from './testing/stores.ts';

it('two processes that write at once lose nothing, and a reader sees only whole batches', async () => {
  const path = scratchPath();
  const reader = await indexAt(path);
  await reader.upsert([{ id: 'shared', text: 'tally' }]);
  const writers = ['x', 'y'].map((name) =>
    indexProgram(
      path,
      `const index = await open();
      console.log('ready');
      for await (const _ of process.stdin);
      for (let n = 0; n < 20; n++) {
        await index.upsert([0, 1, 2].map((i) => ({ id: \`${name}\${n}-\${i}\`, text: 'lamp ' + n, metadata: { n } })));
        await index.patch([{ id: 'shared', metadata: { ['${name}' + n]: true } }]);
      }
      await index.close();`,
    ),
  );
  await Promise.all(writers.map((writer) => writer.nextLine()));
  for (const { child } of writers) child.stdin.end();
  const ended = Promise.all(writers.map((writer) => writer.end()));
  const seen = [];
  while (writers.some(({ child }) => child.exitCode === null)) {
    seen.push((await idsFound(reader, 'lamp', { method: 'bm25', limit: 200 })).length);
    await new Promise((resolve) => setTimeout(resolve, 5));
  }
  expect((await ended).map(({ status }) => status)).toEqual([0, 0]);
  expect(seen.filter((count) => count % 3 !== 0)).toEqual([]);
  expect(Object.keys((await reader.get('shared')).metadata)).toHaveLength(40);
  const documents = await documentsIn(reader);
  expect(documents).toHaveLength(121);
  await expectLikeFresh(reader, documents, 'lamp 7');
  await reader.check();
});

it("a read-only index finds another process's write at its next search, and refuses its own", async () => {
  const path = scratchPath();
  await (await indexAt(path)).close();
  const server = await indexAt(path, { readOnly: true });
  expect(await idsFound(server, 'zeppelin')).toEqual([]);
  await indexProgram(path, "await (await open()).upsert([{ id: 'new', text: 'zeppelin' }]);").end();
  for (const method of ['bm25', 'vector']) expect(await idsFound(server, 'zeppelin', { method })).toEqual(['new']);
  await expect(server.delete(['new'])).rejects.toMatchObject(coded('READ_ONLY'));
});

// Windows has no `ulimit`.
it.skipIf(process.platform === 'win32')(
  'a full disk keeps nothing of a batch, and a smaller one still fits',
  async () => {
    const path = scratchPath();
    const [before, after] = ['a', 'b'].map((id) => ({ id, text: `small ${id}`, metadata: { n: 1 } }));
    const code = `
    const index = await open();
    await index.upsert([${JSON.stringify(before)}]);
    const large = Array.from({ length: 2000 }, (_, n) => ({ id: 'big' + n, text: ('large' + n + ' ').repeat(200) }));
    await index.upsert([{ id: 'a', text: 'large' }, ...large]).catch((error) => console.log(error.code));
    console.log((await index.search('large', { method: 'bm25' })).hits.length);
    await index.upsert([${JSON.stringify(after)}]);
    await index.close();`;
    expect(await indexProgram(path, code, { fileBlocks: 2000 }).end()).toEqual({
      status: 0,
      lines: ['STORE_FULL', '0'],
    });
    const index = await indexAt(path);
    expect(await documentsIn(index)).toEqual([before, after]);
    await expectLikeFresh(index, [before, after], 'small large');
    await index.check();
  },
);
