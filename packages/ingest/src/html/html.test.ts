import { expect, it } from 'vitest';
import { read } from '../testing/read.ts';

it('gives sections their headings and their lines in the file', async () => {
  const page = `<title>Kettles | Shop</title><style>p { color: red }</style>
<h1>Kettles<a href="#top">¶</a></h1><p>Tea &amp; <b>cof</b>fee<br>daily
<div class="note"><h3>Note</h3>Hot!</div>
<h2>Care</h2><pre>
if (a &lt; b)
  rinse()</pre><script>track("<p>")</script>
<table><tr><th>Part<th>Price<tr><td><p>Lid</p><td>4</table>`;
  expect((await read('a.html', page)).documents).toMatchObject([
    { title: 'Kettles', text: 'Kettles\n\nTea & coffee\ndaily\n\nNote\n\nHot!', location: { line: 2 } },
    {
      title: 'Kettles › Care',
      text: 'Care\n\nif (a < b)\n  rinse()\n\nPart | Price\nLid | 4',
      location: { line: 4, headings: ['Kettles', 'Care'] },
    },
  ]);
});

it.each([
  '<nav>Menu</nav><h1>Title</h1>Body<p hidden>Secret</p>',
  '<div>Cookies</div><main><h1>Title</h1>Body</main><div>Imprint</div>',
  '<header><a href="/">Site</a></header><article><header><h1>Title</h1></header>Body</article><footer>2024</footer>',
  `<ul>${'<li><a href="x">Page</a>'.repeat(6)}</ul><h1>Title</h1>Body<div class="navfooter">Next</div><div class="indexdiv">A</div>`,
  '<header><h1>Title</h1></header><table><tr><td>Body</table>',
])('keeps only the page itself of %s', async (page) => {
  expect((await read('a.html', page)).texts).toEqual(['Title\n\nBody']);
});

it('makes a section of each anchored entry in a reference list', async () => {
  const page =
    '<h1>Flags</h1>Intro<dl><dt id="a">--all<dd>Every one<dt id="b">--bare<dd>No ids</dl>After<dl><dt>x<dd>y</dl>';
  expect((await read('a.html', page)).documents.map(({ title, text }) => [title, text])).toEqual([
    ['Flags', 'Flags\n\nIntro'],
    ['Flags › --all', '--all\n\nEvery one'],
    ['Flags › --bare', '--bare\n\nNo ids'],
    ['Flags', 'After\n\nx\n\ny'],
  ]);
});

it('reads the encoding that a page declares', async () => {
  const page = Buffer.from('<meta charset="iso-8859-1"><p>Café', 'latin1');
  expect((await read('a.html', page)).texts).toEqual(['Café']);
});

it('numbers the sections that share a line', async () => {
  const { documents } = await read('a.html', '<h1>Zebra</h1><p>z</p><h1>Apple</h1><p>a</p>\n<h1>Mango</h1><p>m</p>');
  expect(documents.map(({ location }) => [location.line, location.ordinal])).toEqual([
    [1, undefined],
    [1, 2],
    [2, undefined],
  ]);
});
