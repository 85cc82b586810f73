import { Random } from '@hybrid/testkit';
import { expect, test } from 'vitest';
import { Spellings } from './spellings.ts';
import { WordTable } from './word-table.ts';

/** Optimal string alignment, by the textbook's table. */
function distance(a, b) {
  const table = Array.from({ length: a.length + 1 }, (_, i) => Array.from({ length: b.length + 1 }, (_, j) => i + j));
  for (let i = 1; i <= a.length; i++) {
    for (let j = 1; j <= b.length; j++) {
      const swap =
        i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? table[i - 2][j - 2] + 1 : Infinity;
      const change = table[i - 1][j - 1] + Number(a[i - 1] !== b[j - 1]);
      table[i][j] = Math.min(table[i - 1][j] + 1, table[i][j - 1] + 1, change, swap);
    }
  }
  return table[a.length][b.length];
}

test('finds the words that a comparison with every one does', () => {
  const random = new Random(1);
  const word = () => Array.from({ length: random.int(2, 6) }, () => random.pick([...'abcdezéж'])).join('');
  const words = [...new Set(Array.from({ length: 1500 }, word))];
  const table = new WordTable();
  for (const each of words) table.addText(each);
  const spellings = new Spellings(table);
  for (const typed of Array.from({ length: 60 }, word)) {
    for (const edits of [1, 2]) {
      const found = spellings.near(typed, edits).map((entry) => words[entry]);
      expect(found.sort(), typed).toEqual(words.filter((each) => distance(typed, each) === edits).sort());
    }
  }
});
