import { Random } from '../../src/random.ts';

const DIMENSIONS = 24;

/** Sums a fixed direction for each word, so texts that share words are near. It reads 200 characters at a time. */
export function letterEmbedder(model = 'letters') {
  const embed = (text) => {
    const vector = new Float32Array(DIMENSIONS);
    for (const word of text.toLowerCase().match(/[\p{L}\d]+/gu) ?? []) {
      const seed = [...word].reduce((hash, letter) => (hash * 31 + letter.codePointAt(0)) % 99_991, 7);
      for (let i = 0; i < DIMENSIONS; i++) vector[i] += Math.sin(seed * (i + 1) ** 1.5);
    }
    return vector;
  };
  return {
    model,
    windowCharacters: 200,
    embedQuery: async (text) => embed(text),
    embedDocuments: async (texts) => texts.map(embed),
  };
}

const WORDS = `copper iron kettles lid stove river otters heron lamp wick ferry cabin ticket garden tulips spade the of
  harbour anchor rope sailing lantern meadow barley miller oven crust`.split(/\s+/);

export function prose(count, seed = 1) {
  const random = new Random(seed);
  const text = (most) => Array.from({ length: random.int(2, most) }, () => random.pickSkewed(WORDS)).join(' ');
  return Array.from({ length: count }, (_, i) => ({
    id: `p${i}`,
    title: text(3),
    text: text(i % 10 === 0 ? 90 : 20),
    metadata: { team: i % 3 === 0 ? 'web' : 'ops', size: i },
  }));
}

export const SHOP = [
  { id: 'phone', title: 'Panasonic KX-TG6645B cordless phone', text: 'Five handsets and an answering machine.' },
  { id: 'phone-2', title: 'Panasonic KX-TG6644B cordless phone', text: 'Four handsets. A cordless phone for a home.' },
  { id: 'battery', text: 'A spare battery for the KX TG6645B and its like.' },
  { id: 'gateway', title: 'Bad gateway', text: 'Error code 502: the upstream server sent an invalid answer.' },
  { id: 'timeout', title: 'Gateway timeout', text: 'Error code 504: the upstream server is slow. Error after error.' },
  { id: 'setting', text: 'Raise max_connections, or call getUserName on a well-known Wi-Fi network.' },
  { id: 'vitamin-a', text: 'Carrots have vitamin A, which is good for the eyes.' },
  { id: 'vitamin-c', text: 'A lemon has vitamin C.' },
  { id: 'hamlet', text: 'To be, or not to be, that is the question.' },
  { id: 'muddle', text: 'Not to worry, or be sad. Be calm, to a point.' },
  { id: 'tokyo', text: '東京都の天気は晴れです。Crème brûlée on the sofa.' },
];

export const idsOf = ({ hits }) => hits.map(({ id }) => id);
export const found = async (index, query, options) => idsOf(await index.search(query, options));
export const listed = async (index, filter) =>
  (await index.list({ limit: 5000, filter })).documents.map(({ id }) => id);
