const WORDS = 'red green blue lamp chair table river stone cloud KX-200 zebra quartz'.split(' ');
const IDS = Array.from({ length: 80 }, (_, i) => `d${i}`);

export const wordsFrom = (random, count) => Array.from({ length: count }, () => random.pickSkewed(WORDS)).join(' ');

/**
 * Makes up a write, as `call`: a method of `HybridIndex` and its argument. `after` is what it makes of the documents
 * `before`. Both lists are in the order of ids.
 */
export function nextWrite(random, before) {
  const held = new Map(before.map((document) => [document.id, document]));
  const some = (ids) => random.shuffled(ids).slice(0, random.int(1, 25));
  const documents = some(IDS).map((id) => ({
    id,
    text: wordsFrom(random, random.pick([1, 3, 10, 120])),
    metadata: { n: random.int(0, 9) },
  }));
  const method = random.pick(['upsert', 'upsert', 'replaceSources', 'patch', 'delete']);
  let argument = documents;
  if (method === 'upsert') for (const document of documents) held.set(document.id, document);
  if (method === 'replaceSources') {
    const source = random.pick(['a.md', 'b.md']);
    argument = [{ source, documents }];
    for (const document of before) if (document.source === source) held.delete(document.id);
    for (const document of documents) held.set(document.id, { ...document, source });
  }
  if (method === 'patch') {
    argument = some([...held.keys()]).map((id) => ({ id, metadata: { n: random.int(0, 9) } }));
    for (const change of argument) held.set(change.id, { ...held.get(change.id), ...change });
  }
  if (method === 'delete') {
    argument = random.chance(0.2) ? IDS : some(IDS);
    for (const id of argument) held.delete(id);
  }
  return { call: [method, argument], after: [...held.keys()].sort().map((id) => held.get(id)) };
}
