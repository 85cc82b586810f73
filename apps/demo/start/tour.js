import { readFile } from 'node:fs/promises';
import { stripVTControlCharacters, styleText } from 'node:util';

const METHODS = { bm25: 'BM25', vector: 'Vector', auto: 'Hybrid' };
const LONGEST_TITLE = 64;

const paint = (style, text) => (process.stdout.isTTY && process.stdout.hasColors() ? styleText(style, text) : text);

/** Prints each method's first hit for each example query, and whether it is the labelled answer. */
export async function printTour(index) {
  const queries = JSON.parse(await readFile(new URL('../sample/queries.json', import.meta.url), 'utf8'));
  for (const { query, relevant } of queries.filter(({ example }) => example)) {
    console.log(`\n${paint('bold', query)}`);
    for (const [method, name] of Object.entries(METHODS)) {
      const { hits, route } = await index.search(query, { method, limit: 1, typos: true });
      const verdict = relevant.includes(hits[0]?.id) ? paint('green', '✓') : paint('red', '✗');
      const note = method === 'auto' ? paint('dim', `  (${route.strategy})`) : '';
      console.log(`  ${name.padEnd(6)} ${verdict} ${titleOf(hits[0])}${note}`);
    }
  }
}

function titleOf(hit) {
  const title = hit ? stripVTControlCharacters(hit.document.title ?? hit.id) : 'No hits';
  return title.length > LONGEST_TITLE ? `${title.slice(0, LONGEST_TITLE)}…` : title;
}
