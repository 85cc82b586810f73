/** A PDF whose pages have these lines. An empty line is a gap. Each bookmark is a title and its page, from 1. */
export function pdf(pages: string[][], bookmarks: [title: string, page: number][] = []): Buffer {
  const pageAt = (page: number) => `${3 + 2 * page} 0 R`;
  const markAt = (i: number) => `${5 + 2 * pages.length + i} 0 R`;
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R /Outlines 4 0 R >>',
    `<< /Type /Pages /Count ${pages.length} /Kids [${pages.map((_, i) => pageAt(i + 1)).join(' ')}] >>`,
    '<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>',
    bookmarks.length > 0 ? `<< /First ${markAt(0)} >>` : '<< >>',
    ...pages.flatMap((lines, i) => {
      const content = `BT /F 10 Tf 12 TL 50 750 Td ${lines.map((line) => `(${line}) '`).join(' ')} ET`;
      return [
        `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 600 800] /Resources << /Font << /F 3 0 R >> >> /Contents ${6 + 2 * i} 0 R >>`,
        `<< /Length ${content.length} >>\nstream\n${content}\nendstream`,
      ];
    }),
    ...bookmarks.map(
      ([title, page], i) =>
        `<< /Title (${title}) /Parent 4 0 R /Dest [${pageAt(page)} /Fit] ${i + 1 < bookmarks.length ? `/Next ${markAt(i + 1)}` : ''} >>`,
    ),
  ];
  let file = '%PDF-1.4\n';
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  objects.forEach((object, i) => {
    table += `${String(file.length).padStart(10, '0')} 00000 n \n`;
    file += `${i + 1} 0 obj\n${object}\nendobj\n`;
  });
  return Buffer.from(
    `${file}${table}trailer\n<< /Size ${objects.length + 1} /Root 1 0 R >>\nstartxref\n${file.length}\n%%EOF`,
  );
}
