import { expect, it } from 'vitest';
import { docx } from '../testing/office-files.ts';
import { read } from '../testing/read.ts';

const run = (text) => `<w:r><w:t>${text}</w:t></w:r>`;
const p = (text, style = 'Normal') => `<w:p><w:pPr><w:pStyle w:val="${style}"/></w:pPr>${run(text)}</w:p>`;
const style = (id, name, more = '') => `<w:style w:styleId="${id}"><w:name w:val="${name}"/>${more}</w:style>`;
const row = (...cells) => `<w:tr>${cells.map((cell) => `<w:tc>${p(cell)}</w:tc>`).join('')}</w:tr>`;

it('takes headings from styles in any language, and reads tables and footnotes', async () => {
  const styles = [
    style('berschrift1', 'heading 1'),
    style('berschrift2', 'heading 2'),
    style('Eigene', 'Eigene', '<w:basedOn w:val="berschrift2"/>'),
    style('Verzeichnis1', 'toc 1'),
  ].join('');
  const table = `<w:tbl>${row('Grade', 'Days')}${row('A', '30')}</w:tbl>`;
  const body =
    p('Leave 1', 'Verzeichnis1') + p('Leave', 'berschrift1') + p('Rest &amp; travel.') + p('Rates', 'Eigene');
  const { documents } = await read('staff.docx', docx(body + table, { styles, footnotes: p('Since May.') }));
  expect(documents.map(({ location, text }) => [location, text])).toEqual([
    [{ headings: ['Leave'], ordinal: 1 }, 'Leave\n\nRest & travel.'],
    [{ headings: ['Leave', 'Rates'], ordinal: 2 }, 'Rates\n\nGrade | Days\nA | 30'],
    [{ headings: ['Footnotes'], ordinal: 3 }, 'Since May.'],
  ]);
});

it('reads tracked changes as accepted, and a text box once', async () => {
  const box = `<mc:Choice>${p('Boxed')}</mc:Choice><mc:Fallback>${p('Boxed')}</mc:Fallback>`;
  const changes = `<w:moveFrom>${run('old')}</w:moveFrom><w:ins>${run('w')}</w:ins><w:instrText>PAGE</w:instrText>`;
  expect((await read('a.docx', docx(`<w:p>${run('Ne')}${changes}${box}</w:p>`))).texts).toEqual(['Boxed\n\nNew']);
});

it('names a password, a changed byte, no text, and a size past the limit', async () => {
  expect((await read('a.docx', Buffer.from('d0cf11e0a1b11ae1', 'hex'))).problems).toContain('password');
  expect((await read('a.docx', docx(''))).problems).toContain('no text');
  const changed = Buffer.from(docx(p('Pay 100')));
  changed.write('900', changed.indexOf('100'));
  expect((await read('a.docx', changed)).problems).toContain('checksum');

  const huge = Buffer.from(docx(p('Text')));
  const entry = huge.indexOf('PK\x01\x02');
  huge.writeUInt16LE(8, entry + 10);
  huge.writeUInt32LE(2 ** 30, entry + 24);
  expect((await read('a.docx', huge)).problems).toContain('the limit is 268,435,456');
});
