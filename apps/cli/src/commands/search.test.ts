import { describe, expect, it } from 'vitest';
import { project } from '../testing/run-command.ts';
import { DOCS, PRODUCTS } from '../testing/samples.ts';

describe('in documents', () => {
  it('finds a paraphrase with the default model, and documents like another', async () => {
    const { run, json, ids } = project(DOCS);
    await run('index docs');
    const { hits, route } = await json(['search', 'How do I get my money back?']);
    expect([hits[0].document.source, route.strategy]).toEqual(['docs/refunds.md', 'vector-first']);
    const cited = await json('search upstream --passages 1 --highlight --field team');
    expect(cited.hits[0].passages).toMatchObject([{ text: expect.stringContaining('upstream') }]);
    expect(await ids(['search', '--similar', hits[0].id])).toContainEqual(expect.stringContaining('shipping'));
  });

  it('shows path:line and a snippet, in colour only when that is wanted', async () => {
    const { run } = project(DOCS);
    const call = 'search upstream --from docs --method bm25';
    const plain = await run(call, { env: { FORCE_COLOR: '1', NO_COLOR: '1' } });
    expect(plain.stdout).toMatch(/^1\. .*\n {4}docs\/errors\.md:\d+\n.*the upstream server/s);
    expect((await run(call, { env: { FORCE_COLOR: '1' } })).stdout).toContain('\x1b[33mupstream\x1b[39m');
  });

  it('explains a route that a pattern of your own chose', async () => {
    const { stdout } = await project(DOCS).run(
      'search warehouse --from docs --model none --explain --pattern place=ware\\w+',
    );
    expect(stdout).toMatch(/Route: bm25-first.*id docs\/shipping\.txt.*idf/s);
  });

  it('succeeds with no hits', async () => {
    const { run, ids } = project(DOCS);
    expect(await run('search zebra --from docs -m bm25')).toEqual({ code: 0, stdout: '', stderr: 'No hits.\n' });
    expect(await ids('search zebra --from docs -m bm25')).toEqual([]);
  });

  it('never lets text steer the terminal', async () => {
    const text = 'kettle \x1b]0;title\x07 \x9b2J \u202eend';
    const { run } = project({ 'a\x1b[2J.jsonl': JSON.stringify({ id: text, title: text, text, tag: text }) });
    const shown = await run('search kettle --from . -m bm25 --explain --facet tag');
    const raw = await run('search kettle --from . -m bm25 --json');
    expect(shown.stdout).toContain('kettle \ufffd]0;title');
    expect(JSON.parse(raw.stdout).hits[0].document.text).toBe(text);
    expect((shown.stdout + shown.stderr + raw.stdout).replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
  });
});

describe('in a table', () => {
  const SETTINGS = JSON.stringify({ synonyms: [['tv', 'television']] });
  const FROM = '--from products.csv --bare-ids --model none --text-column description';
  const shop = () => project({ 'products.csv': PRODUCTS, 'settings.json': SETTINGS });

  it.each([
    ['kettle --filter {"brand":"Acme"} --sort price', ['A-300', 'A-100']],
    ['--sort price:desc --limit 2 --offset 1', ['A-100', 'A-200']],
    ['kettle --sort price --group-by brand', ['A-300', 'A-200']],
    ['--syntax +electric +glass', ['A-200']],
    ['electric steel --match all', ['A-100']],
    ['scre --prefix', ['B-100']],
    ['televsion --typos', ['B-100']],
    ['tv --synonym tv=>television', ['B-100']],
    ['tv --settings settings.json', ['B-100']],
    ['brill wide --field brand --in brand --sort price', ['A-200', 'B-100']],
    ['electric --boost {"type":"filter","filter":{"brand":"Brill"}}', ['A-200', 'A-100']],
  ])('search %s', async (args, expected) => {
    expect(await shop().ids(`search ${args} ${FROM}`)).toEqual(expected);
  });

  it('obeys phrases and excluded words, and corrects nothing from outside a scope', async () => {
    const { ids, json } = shop();
    expect(await ids(['search', '"electric kettle" -glass', '--syntax', ...FROM.split(' ')])).toEqual(['A-100']);
    const outside = await json(`search televsion --typos --scope {"brand":"Acme"} ${FROM}`);
    expect([outside.hits, outside.suggestion]).toEqual([[], undefined]);
  });

  it('prints facets, the count and completions', async () => {
    const { run } = shop();
    const { stdout } = await run(`search kettle -n 0 --facet brand --count ${FROM}`);
    expect(stdout).toBe('brand\n    Acme   2\n    Brill  1\n\n3 matches\n');
    expect((await run(`search elec --complete ${FROM}`)).stdout).toBe('electric\n');
  });
});
