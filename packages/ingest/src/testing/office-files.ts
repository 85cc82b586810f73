import { strToU8, zipSync } from 'fflate';

const TYPES = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

const relations = (list: [type: string, target: string][]) =>
  `<Relationships>${list.map(([type, target], i) => `<Relationship Id="r${i}" Type="${TYPES}/${type}" Target="${target}"/>`).join('')}</Relationships>`;

/** A stored ZIP with a main part, and others that it refers to as `r0`, `r1` and so on. */
function officeFile(main: string, parts: [type: string, xml: string][]): Uint8Array {
  const files = {
    '_rels/.rels': relations([['officeDocument', '/in/main.xml']]),
    'in/main.xml': main,
    'in/_rels/main.xml.rels': relations(parts.map(([type], i) => [type, `part${i}.xml`])),
    ...Object.fromEntries(parts.map(([, xml], i) => [`in/part${i}.xml`, xml])),
  };
  return zipSync(Object.fromEntries(Object.entries(files).map(([name, xml]) => [name, strToU8(xml)])), { level: 0 });
}

export const docx = (body: string, parts: Record<string, string> = {}) =>
  officeFile(`<w:document><w:body>${body}</w:body></w:document>`, Object.entries(parts));

/** A cell that starts with `<` is taken as its XML. A sheet whose name starts with `_` is hidden. */
export function xlsx(
  sheets: Record<string, (string | number)[][]>,
  parts: Record<string, string> = {},
  properties = '',
) {
  const cell = (value) => {
    if (typeof value === 'number') return `<c><v>${value}</v></c>`;
    return value[0] === '<' ? value : `<c t="inlineStr"><is><t>${value}</t></is></c>`;
  };
  const sheet = (rows) =>
    `<sheetData>${rows.map((row) => `<row>${row.map(cell).join('')}</row>`).join('')}</sheetData>`;
  const list = Object.keys(sheets).map(
    (name, i) => `<sheet name="${name}" r:id="r${i}" state="${name[0] === '_' ? 'hidden' : 'visible'}"/>`,
  );
  return officeFile(`<workbook><workbookPr ${properties}/><sheets>${list.join('')}</sheets></workbook>`, [
    ...Object.values(sheets).map((rows) => ['worksheet', sheet(rows)]),
    ...Object.entries(parts),
  ]);
}
