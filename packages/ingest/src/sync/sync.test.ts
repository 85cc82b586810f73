import { cpSync, mkdirSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { Random, scratchFolder } from '@hybrid/testkit';
import { describe, expect, it, onTestFinished } from 'vitest';
import { sync, watch } from '../index.ts';
import { MapTarget } from '../testing/map-target.ts';

function setUp(files) {
  const root = scratchFolder(files);
  const target = new MapTarget();
  const at = (name) => join(root, name);
  const run = (path = 'docs', options = {}) => sync(target, [path === '-' ? path : at(path)], { root, ...options });
  return { root, target, at, run };
}

it('equals a fresh index after any history of edits, and writes only what changed', async () => {
  const random = new Random(3);
  const { root, target, at, run } = setUp({ 'docs/fixed.md': 'Fixed' });
  await run();
  for (let round = 0; round < 25; round++) {
    const name = `docs/${random.int(1, 4)}.md`;
    if (random.chance(0.3)) rmSync(at(name), { force: true });
    else writeFileSync(at(name), `# Part\nRound ${round}\n`.repeat(random.int(0, 3)));
    target.writes = [];
    await run();
    expect(target.writes.flat().filter((source) => source !== name)).toEqual([]);
    const fresh = new MapTarget();
    await sync(fresh, [at('docs')], { root });
    expect(target.documents).toEqual(fresh.documents);
  }
});

it('sees an edit that kept the size and the time, and a change of options', async () => {
  const { at, run } = setUp({ 'docs/a.md': 'one' });
  await run();
  const { atime, mtime } = statSync(at('docs/a.md'));
  writeFileSync(at('docs/a.md'), 'two');
  utimesSync(at('docs/a.md'), atime, mtime);
  expect((await run()).documents.updated).toBe(1);
  expect((await run()).files.unchanged).toBe(1);
  expect((await run('docs', { sectionLength: 100 })).files.updated).toBe(1);
});

it('reads each file with the options that it last had, until they are changed or forgotten', async () => {
  const { target, at, run } = setUp({ 'docs/a.csv': 'ref,name\nA1,Kettle', 'docs/new.txt': 'naïve' });
  writeFileSync(at('docs/old.txt'), 'café', 'latin1');
  await run('docs/a.csv', { columns: { id: 'ref' } });
  await run('docs/old.txt', { encoding: 'windows-1252' });
  expect((await run()).files).toMatchObject({ added: 1, unchanged: 2, failed: 0 });

  writeFileSync(at('docs/old.txt'), 'crème', 'latin1');
  await run('docs', { columns: { id: undefined, title: false }, sectionLength: 100 });
  expect((await run()).files.unchanged).toBe(3);
  expect(target.documents.get('docs/a.csv#A1')).not.toHaveProperty('title');
  expect(['old', 'new'].map((name) => target.documents.get(`docs/${name}.txt#top`).text)).toEqual(['crème', 'naïve']);

  writeFileSync(at('docs/a.csv'), 'name,colour\nKettle,red');
  expect((await run()).notes.at(-1).message).toMatch(/a\.csv.*earlier run.*"id":"ref"/);
  await run('docs/a.csv', { forgetOptions: true });
  expect(target.idsOf('docs/a.csv')).toEqual(['docs/a.csv#1']);
});

it('still guards bare ids in a run that does not ask for them', async () => {
  const { target, at, run } = setUp({ 'docs/a.csv': 'id,text\n1,a', 'docs/b.csv': 'id,text\n2,b' });
  await run('docs', { bareIds: true });
  writeFileSync(at('docs/a.csv'), 'id,text\n1,new');
  writeFileSync(at('docs/b.csv'), 'id,text\n1,b');
  expect((await run()).problems[0].error.message).toMatch(/b\.csv.*held by docs\/a/);
  expect([...target.documents.keys()]).toEqual(['1', '2']);
});

it('removes only under the paths given, and only what came from files', async () => {
  const { target, at, run } = setUp({ 'docs/a.md': 'a', 'docs/b.md': 'b', 'docs/c.txt': 'c', 'docs2/d.md': 'd' });
  await run('.');
  await target.replaceSources([{ source: 'docs/own.md', documents: [{ id: 'own', text: 'x' }] }]);
  for (const name of ['docs/b.md', 'docs/c.txt', 'docs2/d.md']) rmSync(at(name));
  await run('docs/*.md');
  expect(target.names).toEqual(['docs/a.md', 'docs/c.txt', 'docs/own.md', 'docs2/d.md']);
});

it.each([
  ['a missing folder', (at) => rmSync(at('docs'), { recursive: true })],
  ['an empty folder', (at) => [rmSync(at('docs'), { recursive: true }), mkdirSync(at('docs'))]],
  ['an emptied table', (at) => writeFileSync(at('docs/a.csv'), '')],
])('deletes nothing for %s until it is pruned', async (_, change) => {
  const { target, at, run } = setUp({ 'docs/a.csv': 'id,text\n1,a' });
  await run();
  change(at);
  expect([(await run()).problems.length, target.documents.size]).toEqual([1, 1]);
  expect([(await run('docs', { prune: true })).problems.length, target.documents.size]).toEqual([0, 0]);
});

it('keeps what it had from a file that breaks late, and indexes the rest', async () => {
  const { target, at, run } = setUp({ 'docs/a.jsonl': '{"id":"old","text":"x"}' });
  await run();
  writeFileSync(at('docs/a.jsonl'), `${'{"text":"new"}\n'.repeat(10_000)}{broken`);
  writeFileSync(at('docs/b.jsonl'), '{"id":1,"text":"x","vector":[1,2,3]}');
  writeFileSync(at('docs/c.md'), 'Fine');
  const { files, problems } = await run();
  expect(files).toMatchObject({ added: 1, failed: 2 });
  expect(problems.map(({ source }) => source)).toEqual(['docs/a.jsonl', 'docs/b.jsonl']);
  expect([...target.documents.keys()]).toEqual(['docs/a.jsonl#old', 'docs/c.md#top']);
});

it('never lets the rows of one file overwrite those of another', async () => {
  const files = { 'docs/a.csv': 'id,text\n1,a', 'docs/b.csv': 'id,text\n1,b' };
  expect((await setUp(files).run()).documents.added).toBe(2);
  const { target, run } = setUp(files);
  expect((await run('docs', { bareIds: true })).problems[0].error.message).toMatch(/b\.csv.*held by docs\/a/);
  expect(target.documents.get('1').text).toBe('a');
});

describe('with bare ids', () => {
  async function afterWriting(files) {
    const { target, at, run } = setUp({ 'docs/b.csv': 'id,text\nX,b\nY,b', 'docs/c.csv': 'id,text\nZ,c' });
    await run('docs', { bareIds: true });
    for (const [name, rows] of Object.entries(files)) writeFileSync(at(`docs/${name}.csv`), `id,text\n${rows}`);
    const { problems, files: counts } = await run('docs', { bareIds: true });
    expect(counts.failed).toBe(problems.length);
    const rows = [...target.documents.values()].map(({ id, text }) => id + text).sort();
    return [rows.join(' '), problems.map(({ source }) => source)];
  }
  const many = Array.from({ length: 5000 }, (_, i) => `z${i},a`).join('\n');

  it('leaves a row with the changed file that still has it', async () => {
    expect(await afterWriting({ a: 'X,a', b: 'X,b\nY,b\nW,b' })).toEqual(['Wb Xb Yb Zc', ['docs/a.csv']]);
  });

  it('leaves a row with a file that fails', async () => {
    const b = `Y,b\n${'\0'.repeat(100)}`;
    expect((await afterWriting({ a: 'X,a', b }))[0]).toContain('Xb');
  });

  it('lets two files exchange rows', async () => {
    expect(await afterWriting({ b: 'Y,b\nZ,b', c: 'X,c' })).toEqual(['Xc Yb Zb', []]);
  });

  it('lets a row move to a large file that is read first', async () => {
    expect(await afterWriting({ a: `X,a\n${many}`, b: 'Y,b' })).toEqual([expect.stringMatching(/^Xa Yb Zc /), []]);
  });
});

it('keeps unnamed inputs apart, and replaces a named one', async () => {
  const { target, run } = setUp();
  const pipe = (text, name) => run('-', { stdin: Readable.from([Buffer.from(text)]), name });
  for (const [text, name] of [['one'], ['two'], ['one'], ['old', 'a.md'], ['new', 'a.md'], ['', 'a.md']])
    await pipe(text, name);
  expect([...target.documents.values()].map(({ text }) => text)).toEqual(['one', 'two', 'new']);
});

it('carries on after an abort', async () => {
  const { run } = setUp({ 'docs/a.csv': `text\n${'row\n'.repeat(5000)}`, 'docs/b.md': 'b' });
  const controller = new AbortController();
  const onProgress = ({ files }) => files.done === 1 && controller.abort();
  await expect(run('docs', { onProgress, signal: controller.signal })).rejects.toThrow(/abort/);
  expect((await run()).files).toMatchObject({ unchanged: 1, added: 1 });
});

it('ends its progress when the last file is refused unread', async () => {
  const { at, run } = setUp({ 'docs/z.csv': 'id,text\n1,a' });
  await run();
  writeFileSync(at('docs/a.md'), 'a');
  writeFileSync(at('docs/z.csv'), '');
  const seen = [];
  await run('docs', { onProgress: ({ files }) => seen.push(files) });
  expect(seen.at(-1)).toEqual({ done: 2, total: 2 });
});

it('follows a new folder and a deletion', async () => {
  const { root, target, at } = setUp({ 'docs/a.md': 'a' });
  const steps = [
    () => [mkdirSync(at('docs/new')), writeFileSync(at('docs/new/b.md'), 'b')],
    () => rmSync(at('docs/a.md')),
  ];
  const seen = [];
  for await (const _ of watch(target, [at('docs')], { root })) {
    seen.push(target.names);
    if (steps.length === 0) break;
    steps.shift()();
  }
  expect(seen).toEqual([['docs/a.md'], ['docs/a.md', 'docs/new/b.md'], ['docs/new/b.md']]);
});

describe('with the working folder as the root', () => {
  function inFolders(files) {
    const { target, at } = setUp(files);
    const start = process.cwd();
    onTestFinished(() => process.chdir(start));
    const runIn = (folder, options) => {
      process.chdir(at(folder));
      return sync(target, ['docs'], options);
    };
    return { at, runIn, texts: () => [...target.documents.values()].map(({ text }) => text).sort() };
  }

  it("neither removes nor replaces another folder's files, until it is pruned", async () => {
    const files = { 'A/docs/a.md': 'a', 'A/docs/index.md': 'of A', 'B/docs/b.md': 'b', 'B/docs/index.md': 'of B' };
    const { runIn, texts } = inFolders(files);
    await runIn('A');
    const { kept, problems } = await runIn('B');
    expect([kept, texts()]).toEqual([['docs/a.md'], ['a', 'b', 'of A']]);
    expect(problems.map(({ error }) => error.message).join()).toMatch(/index\.md.*another working folder/);
    expect(await runIn('A')).toMatchObject({ files: { unchanged: 2, removed: 0 }, problems: [] });
    await runIn('B', { prune: true });
    expect(texts()).toEqual(['b', 'of B']);
  });

  it('follows a project that was copied and edited', async () => {
    const { at, runIn, texts } = inFolders({ 'A/docs/a.md': 'a', 'A/docs/b.md': 'b', 'A/docs/c.md': 'c' });
    await runIn('A');
    cpSync(at('A'), at('B'), { recursive: true });
    writeFileSync(at('B/docs/a.md'), 'an edit');
    expect((await runIn('B')).problems).toEqual([]);
    rmSync(at('B/docs/b.md'));
    await runIn('B');
    expect(texts()).toEqual(['an edit', 'c']);
  });

  it('follows a move for the files that are gone, and for one that fails at first', async () => {
    const files = Object.fromEntries([...'abcde'].map((name) => [`A/docs/${name}.json`, `[{"text":"${name}"}]`]));
    const { at, runIn, texts } = inFolders(files);
    await runIn('A');
    cpSync(at('A'), at('B'), { recursive: true });
    rmSync(at('B/docs/e.json'));
    writeFileSync(at('B/docs/d.json'), '[{"text":');
    expect(await runIn('B')).toMatchObject({ files: { failed: 1, removed: 1 }, kept: [] });
    cpSync(at('B'), at('C'), { recursive: true });
    await runIn('C');
    writeFileSync(at('C/docs/d.json'), '[{"text":"mended"}]');
    expect((await runIn('C')).problems).toEqual([]);
    expect(texts()).toEqual(['a', 'b', 'c', 'mended']);
  });
});
