import { expect, test, vi } from 'vitest';
import { ShownDocuments } from './shown-documents.ts';

test('reads a document once, until it changes or has to make room', () => {
  const get = vi.fn((id) => (id === 'gone' ? undefined : { id, text: 'x'.repeat(890) }));
  const shown = new ShownDocuments({ get, together: (reads) => reads() }, 4500);
  const fetched = (ids) => {
    get.mockClear();
    expect(shown.read(ids).map((document) => document?.id ?? 'gone')).toEqual(ids);
    return get.mock.calls.flat();
  };
  expect(fetched(['a', 'gone', 'b'])).toEqual(['a', 'gone', 'b']);
  expect(fetched(['b', 'a', 'c'])).toEqual(['c']);
  shown.forget('b');
  expect(fetched(['a', 'b'])).toEqual(['b']);
  fetched(['d', 'e']);
  expect(fetched(['e', 'd', 'a'])).toEqual(['a']);
});
