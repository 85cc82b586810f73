import { expect, it } from 'vitest';
import { htmlReport } from './report.ts';

const runOf = (...ids) => new Map([['q', ids.map((id) => ({ id, score: 1 }))]]);

it('shows the means, the plots and the losses, with all text kept as text', () => {
  const queries = [{ id: 'q', text: '<script>"&', relevant: ['a'] }];
  const page = htmlReport({ '"><old': runOf('a'), new: runOf('b', 'a') }, queries, { title: '</title><img>' });
  expect(page).toContain('<td><strong>1.000</strong></td>');
  expect(page).toContain('<td>&#60;script&#62;&#34;&#38;</td><td>1.000 (1)</td><td>0.631 (2)</td>');
  expect(page.match(/<svg/g)).toHaveLength(3);
  expect(page).not.toMatch(/<script|<img|<old/);
});

it('draws one run that found nothing', () => {
  const page = htmlReport({ only: runOf() }, [{ id: 'q', text: 'x', relevant: ['a'] }]);
  expect(page.match(/<svg/g)).toHaveLength(2);
  expect(page).not.toMatch(/NaN|Infinity|undefined/);
});
