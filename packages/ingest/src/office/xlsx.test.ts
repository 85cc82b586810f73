import { expect, it } from 'vitest';
import { xlsx } from '../testing/office-files.ts';
import { read } from '../testing/read.ts';

const PARTS = {
  sharedStrings: '<sst><si><r><t>Ket</t></r><r><t>tle</t></r><rPh><t>ケトル</t></rPh></si></sst>',
  styles: `<numFmt numFmtId="164" formatCode="00000"/><cellStyleXfs><xf numFmtId="14"/></cellStyleXfs>
    <cellXfs><xf numFmtId="0"/><xf numFmtId="14"/><xf numFmtId="164"/></cellXfs>`,
};

it.each([
  ['<c t="s"><v>0</v></c>', 'Kettle'],
  ['<c s="1"><v>45306</v></c>', '2024-01-15'],
  ['<c s="1"><v>45306.75</v></c>', '2024-01-15T18:00:00'],
  ['<c s="2"><v>123</v></c>', '00123'],
  ['<c><f>0.1+0.2</f><v>0.30000000000000004</v></c>', 0.3],
  ['<c t="b"><v>0</v></c>', false],
  ['<c t="e"><v>#DIV/0!</v></c>', undefined],
  ['<c r="C2"><v>1</v></c>', undefined],
  ['a_x000D__x000A_b', 'a\nb'],
])('reads the cell %s', async (cell, expected) => {
  const { documents } = await read(
    'a.xlsx',
    xlsx(
      {
        Sheet: [
          ['id', 'value'],
          [7, cell],
        ],
      },
      PARTS,
    ),
  );
  expect(documents).toMatchObject([{ id: '7', location: { sheet: 'Sheet', line: 2 } }]);
  expect(documents[0].metadata?.value).toBe(expected);
});

it('counts days from 1904 if the workbook does', async () => {
  const file = xlsx({ Sheet: [['day'], ['<c s="1"><v>43844</v></c>']] }, PARTS, 'date1904="1"');
  expect((await read('a.xlsx', file)).documents[0].metadata).toEqual({ day: '2024-01-15' });
});

it('keeps sheets apart, and skips those that are hidden or lack the columns asked for', async () => {
  const rows = [
    ['id', 'name'],
    [1, 'Kettle'],
  ];
  const file = xlsx({ Cover: [['Report'], ['May']], North: rows, South: rows, _Old: rows });
  const all = await read('a.xlsx', file);
  expect([all.ids, all.problems]).toEqual([['Cover!1', '1', 'South!1'], '']);
  expect(all.notes).toContain('"_Old": It is hidden');
  expect((await read('a.xlsx', file, { columns: { text: ['name'] } })).ids).toEqual(['1', 'South!1']);
  expect((await read('a.xlsx', file, { columns: { text: ['body'] } })).problems).toContain('no column "body"');
});
