import { cp, mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { sync } from '@hybrid/ingest';

const HELP_CENTRE = fileURLToPath(new URL('../sample/help-centre', import.meta.url));
const FASTIFY_DOCS = join(dirname(createRequire(import.meta.url).resolve('fastify/package.json')), 'docs');

/** Fastify's pages open with its name, as a line of HTML. */
const BANNER = /^<h1 .*<\/h1>/;

/** Copies the shop's help centre into `root`, and indexes it. */
export async function addHelpCentre(index, root) {
  await cp(HELP_CENTRE, join(root, 'help-centre'), { recursive: true });
  await sync(index, [join(root, 'help-centre')], { root });
}

/** Copies Fastify's documentation into `root`, with front matter for the facets, and indexes it. */
export async function addDocumentation(index, root) {
  for (const topic of ['Guides', 'Reference']) {
    const front = `---\ntitle: Fastify\ncollection: Fastify docs\ntopic: ${topic}\n---\n`;
    await mkdir(join(root, 'fastify', topic), { recursive: true });
    for (const name of await readdir(join(FASTIFY_DOCS, topic))) {
      if (name === 'Index.md') continue;
      const text = await readFile(join(FASTIFY_DOCS, topic, name), 'utf8');
      await writeFile(join(root, 'fastify', topic, name), front + text.replace(BANNER, ''));
    }
  }
  await sync(index, [join(root, 'fastify')], { root });
}
