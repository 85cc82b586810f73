// Runs in the browser: one download, and then every search is a synchronous call.
import { Bm25Index } from '@hybrid/bm25';

const [input, status, list] = document.querySelectorAll('input, [role=status], ol');
const response = await fetch('search-index.bin');
const index = Bm25Index.load(await response.arrayBuffer());

input.addEventListener('input', show);
show();

function show() {
  const hits = index.search(input.value, { prefix: true, typos: true, highlight: true });
  status.textContent = input.value && `Results: ${hits.length}`;
  list.replaceChildren(...hits.map(item));
}

function item({ id, document: { title }, snippet }) {
  const link = Object.assign(element('a', title), { href: id });
  return element('li', link, element('p', ...marked(snippet)));
}

/** A highlight's offsets count from the start of the whole text, as the snippet's own do. */
function* marked({ text, start: offset, highlights }) {
  let at = 0;
  for (const { start, end } of highlights) {
    yield text.slice(at, start - offset);
    at = end - offset;
    yield element('mark', text.slice(start - offset, at));
  }
  yield text.slice(at);
}

/** `append` takes strings as text, never as markup. */
function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}
