import { Random } from '@hybrid/testkit';

const POOL = new Random(1).vector(2 ** 16);

/** Gaussian noise. Pieces of one pool are much quicker than new draws. */
function noise(random, dimensions, scale = 1) {
  const [a, b] = [0, 1].map(() => random.int(0, POOL.length - dimensions));
  const vector = new Float32Array(dimensions);
  for (let i = 0; i < dimensions; i++) vector[i] = (POOL[a + i] + POOL[b + i]) * Math.SQRT1_2 * scale;
  return vector;
}

function around(random, dimensions, count, spread) {
  const centres = Array.from({ length: count }, () => noise(random, dimensions));
  return () => {
    const [centre, vector] = [random.pick(centres), noise(random, dimensions, spread)];
    for (let i = 0; i < dimensions; i++) vector[i] += centre[i];
    return vector;
  };
}

/** Each gives a function that draws vectors of one awkward kind. */
export const SHAPES = {
  gaussian: (random, dimensions) => () => noise(random, dimensions),
  topics: (random, dimensions) => around(random, dimensions, 60, 1),
  'near-duplicates': (random, dimensions) => around(random, dimensions, 30, 0.1),
  copies: (random, dimensions) => around(random, dimensions, 30, 0),
  // Any two have a cosine of about 0.9, as e5's do.
  cone: (random, dimensions) => around(random, dimensions, 1, 0.33),
  sparse: (random, dimensions) => () => {
    const vector = new Float32Array(dimensions);
    for (let count = random.int(1, 4); count > 0; count--) vector[random.int(0, dimensions - 1)] = random.next();
    return vector;
  },
  'any length': (random, dimensions) => () => {
    const scale = random.chance(0.03) ? random.pick([0, 1e-30, 1e-20, 1e20, 1e36]) : 10 ** random.int(-2, 2);
    return noise(random, dimensions, scale);
  },
};

export function entriesOf(draw, count) {
  return Array.from({ length: count }, (_, i) => ({ id: `v${i}`, vector: draw() }));
}

/** Entries as `naiveRanking` takes them. */
export const listed = (entries) => entries.map(({ id, vector }) => [id, [vector]]);
