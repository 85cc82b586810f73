import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { embeddingServer } from '../testing/embedding-server.ts';
import { project } from '../testing/run-command.ts';
import { DOCS, PRODUCTS } from '../testing/samples.ts';

const jsonLines = (texts) => texts.map((text, i) => JSON.stringify({ _id: `${i}`, text })).join('\n');

it('scores every method on a BEIR folder, and embeds each query once', async () => {
  const server = await embeddingServer();
  const { json } = project({
    'beir/corpus.jsonl': jsonLines(['red apples', 'green pears', 'red pears and plums']),
    'beir/queries.jsonl': jsonLines(['apples', 'pears']),
    'beir/qrels/test.tsv': 'query-id\tcorpus-id\tscore\n0\t0\t1\n1\t2\t1\n',
  });
  const { methods, contrasts } = await json(`eval beir --model openai:letters --endpoint ${server.url}`);
  expect(Object.keys(methods)).toEqual(['bm25', 'vector', 'hybrid', 'auto']);
  expect(methods.bm25.mrr).toBe(0.75);
  expect(contrasts).toHaveLength(3);
  expect(server.texts.filter((text) => text === 'pears')).toHaveLength(1);
});

it('takes labels by file and by row, and shows what got worse since a saved run', async () => {
  const labels = 'Query;Relevant\nupstream;errors.md\nrepay;docs/refunds.md\ntv;B-100\nparcels;gone.md\nunlabelled;\n';
  const { folder, run } = project({ ...DOCS, 'docs/products.csv': PRODUCTS, 'labels.csv': labels });
  const call = 'eval labels.csv --from docs -m bm25 --metric mrr';
  const before = await run(`${call} --synonym tv,television --save-runs runs`);
  expect(before.stdout).toMatch(/4 queries +MRR\nbm25 +0\.750/);
  expect(before.stderr).toMatch(/Left out 1 query.*1 relevant id.*"gone\.md"/s);

  const after = await run(`${call} --run runs/bm25.trec --report report.html`);
  expect(after.stdout).toMatch(/-0\.250.*within noise.*\ntv +1\.000 +0\.000/s);
  expect(readFileSync(join(folder, 'report.html'), 'utf8')).toContain('1 worse than under runs/bm25.trec');
});

it('refuses labels that name no document at all', async () => {
  const result = await project({ ...DOCS, 'q.csv': 'query,relevant\nx,kb-1' }).run('eval q.csv --from docs -m bm25');
  expect(result).toMatchObject({ code: 1, stderr: expect.stringContaining('"kb-1"') });
});

it('tunes, and writes settings that an index then keeps', async () => {
  // The right answers are long, so they win only when length counts for little.
  const words = Array.from({ length: 12 }, (_, i) => `topic${'abcdefghijkl'[i]}x`);
  const rows = words.flatMap((word) => [
    `long-${word},${word} ${word} ${'filler '.repeat(30)}`,
    `short-${word},${word}`,
  ]);
  const { folder, run, json } = project({
    'rows.csv': ['id,text', ...rows].join('\n'),
    'q.csv': ['query,relevant', ...words.map((word) => `${word},long-${word}`)].join('\n'),
    'hybrid.settings.json': '{ "language": "en" }',
  });
  await run('index rows.csv --model none');
  expect(await json('tune q.csv --metric mrr')).toMatchObject({ baseline: 0.5, heldOut: 1, improved: true });
  const written = JSON.parse(readFileSync(join(folder, 'hybrid.settings.json'), 'utf8'));
  expect(written).toEqual({ language: 'en', ranking: { b: 0.1 } });

  await run('index --settings hybrid.settings.json');
  expect((await run('tune q.csv')).stdout).toMatch(/Present settings +1\.000.*settings are kept/s);
});
