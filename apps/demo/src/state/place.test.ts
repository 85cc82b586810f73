import { expect, test } from 'vitest';
import { HOME, linkTo, placeOf } from './place.ts';

test('a link brings back the whole place, zeros included', () => {
  const place = { ...HOME, view: 'compare', q: 'a&b #1 ü', only: [['sale', true]], alpha: 0, k: 0, rerank: true };
  expect(placeOf(linkTo(place))).toEqual(place);
  expect(linkTo({ ...HOME, q: 'tent' })).toBe('?q=tent');
});

test('what makes no sense in a link is left out', () => {
  expect(placeOf('?view=constructor&page=-1&alpha=7&k=x&only=[[&formula=sum')).toEqual(HOME);
});
