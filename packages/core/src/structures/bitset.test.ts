import { Random } from '@hybrid/testkit';
import { expect, it } from 'vitest';
import { Bitset } from './bitset.ts';

it('agrees with a Set, also between sets of different lengths', () => {
  const random = new Random(1);
  const numbers = () => {
    const most = random.pick([0, 31, 32, 63, 300]);
    return Array.from({ length: random.int(0, 60) }, () => random.int(0, most));
  };
  const all = [...Array(400).keys()];
  for (let round = 0; round < 200; round++) {
    const [added, deleted, others] = [numbers(), numbers().slice(0, 5), numbers()];
    const [set, other] = [Bitset.from(added), Bitset.from(others)];
    for (const number of deleted) set.delete(number);
    const [isMine, isTheirs] = [(n) => added.includes(n) && !deleted.includes(n), (n) => others.includes(n)];

    expect([...set.clone().and(other).toArray()]).toEqual(all.filter((n) => isMine(n) && isTheirs(n)));
    expect([...set.clone().or(other).toArray()]).toEqual(all.filter((n) => isMine(n) || isTheirs(n)));
    expect([...set.clone().andNot(other).toArray()]).toEqual(all.filter((n) => isMine(n) && !isTheirs(n)));
    expect(all.filter((n) => set.has(n))).toEqual(all.filter(isMine));
    expect(set.count()).toBe(all.filter(isMine).length);
  }
});
