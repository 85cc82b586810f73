import { join } from 'node:path';
import { scratchFolder } from '@hybrid/testkit';
import { expect, test } from 'vitest';
import { eventually, expectAccessible, useSite } from '../testing/site.ts';

const site = useSite({ empty: true });
const files = (page) => page.locator('.files .path').allTextContents();
const file = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

test('uploads are found by keyword at once, while a bar shows the embedding', async () => {
  const page = await site.visit();
  // One line is embedded too quickly to be seen, so the news of it is held back.
  await page.route('**/indexes/default', async (route) =>
    route.fulfill({ json: { ...(await site.index.status()), embedded: 0 } }),
  );
  await page.getByRole('link', { name: 'Add documents' }).click();
  await page
    .getByLabel('Choose files')
    .setInputFiles([file('broken.json', '{'), file('otters.md', 'Otters hold hands.')]);
  await page.getByText('Added 1 of 2 files').waitFor();
  expect(await page.locator('.problem').textContent()).toContain('broken.json');
  await page.getByText('0 of 1 embedded').waitFor();
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Search' }).click();
  await page.getByRole('searchbox').fill('otter');
  expect(await page.locator('.snippet').textContent()).toBe('Otters hold hands.');
  await page.unrouteAll({ behavior: 'wait' });
  await page.getByRole('progressbar').waitFor({ state: 'detached' });

  await page.getByRole('link', { name: 'Your documents' }).click();
  await page.getByRole('button', { name: 'Remove otters.md' }).click();
  await page.getByRole('button', { name: 'Remove it?' }).click();
  await eventually(() => files(page)).toEqual([]);
  expect((await site.index.status()).documents).toBe(0);
});

test.each(['dropped', 'chosen'])('a %s folder keeps its paths, and leaves secrets behind', async (way) => {
  const root = scratchFolder({
    'notes/a.md': 'One.',
    'notes/deep.key/b.txt': 'Two.',
    'notes/.hidden.txt': 'Three.',
    'notes/id_rsa': 'Four.',
    'notes/deep.key/site.pem': 'Five.',
    'notes/tls.key': 'Six.',
  });
  const folder = join(root, 'notes');
  const page = await site.visit({ view: 'documents', file: 'notes/' });
  if (way === 'chosen') await page.getByLabel('Choose a folder').setInputFiles(folder);
  else {
    const { x, y } = await page.getByRole('heading', { name: 'Drop files' }).boundingBox();
    const devtools = await page.context().newCDPSession(page);
    const data = { items: [], files: [folder], dragOperationsMask: 1 };
    for (const type of ['dragEnter', 'dragOver', 'drop'])
      await devtools.send('Input.dispatchDragEvent', { type, x, y, data });
  }
  await page.getByText('Added 2 of 2 files').waitFor();
  await eventually(() => files(page)).toEqual(['notes/a.md', 'notes/deep.key/b.txt']);
  await page.getByRole('button', { name: 'Remove these' }).dblclick();
  await eventually(() => site.index.sources()).toEqual([]);
});

test('markup in a document stays text in every view', async () => {
  const markup = '<img src=x onerror="document.title=1"><b id=planted>walrus';
  await site.index.upsert([
    { id: markup, title: markup, text: markup, source: markup, metadata: { [markup]: markup } },
  ]);
  await site.index.embedPending();
  const page = await site.visit({ q: markup });
  const expectText = async (selector) => {
    expect(await page.locator(selector).first().textContent()).toBe(markup);
    expect(await page.locator('#planted, img[src=x]').count()).toBe(0);
  };
  await expectText('.snippet');
  await page.locator('.hits h2 a').click();
  await expectText('dialog pre');
  await page.getByRole('dialog').getByRole('button', { name: 'Mark relevant' }).click();
  await page.getByRole('button', { name: 'Close' }).click();
  const views = { Compare: '.column b', 'Your documents': '.path', Evaluate: '.queries a' };
  for (const [name, selector] of Object.entries(views)) {
    await page.getByRole('link', { name, exact: true }).click();
    await expectText(selector);
  }
});
