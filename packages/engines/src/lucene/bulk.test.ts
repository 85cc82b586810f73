import { HybridIndex, PartialWriteError } from '@hybrid/search';
import { describe, expect, it, onTestFinished } from 'vitest';
import { engineAt } from '../index.ts';
import { fakeServer } from '../testing/fake-server.ts';

const notes = (...ids) => ids.map((id) => ({ id, text: id }));

describe.each(['opensearch', 'elasticsearch'])('a bulk write to %s', (kind) => {
  /** An empty index whose bulk requests go to `onBulk`, as the ids in them. */
  async function indexWith(onBulk) {
    const { host } = await fakeServer(({ path, body }) => {
      if (path.endsWith('_mapping')) return [200, { hybrid: { mappings: { _meta: { createdBy: 'hybrid' } } } }];
      if (path.endsWith('_mget')) return [200, { docs: JSON.parse(body).ids.map(() => ({ found: false })) }];
      if (!path.endsWith('_bulk')) return [200, {}];
      const rows = body
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line));
      return onBulk(rows.flatMap((row) => (row.body ? JSON.parse(row.body).document.id : [])));
    });
    const index = await HybridIndex.open({ engine: await engineAt(`${kind}+http://${host}?retries=2`) });
    onTestFinished(() => index.close());
    return index;
  }

  const item = (status, reason) => ({ index: { status, ...(reason && { error: { reason } }) } });

  it('sends again only what the engine was too busy for, and reports each failure', async () => {
    const sent = [];
    const index = await indexWith((ids) => {
      sent.push(ids);
      const outcomes = {
        bad: item(400, 'unreadable'),
        stuck: item(429, 'queue full'),
        late: sent.length < 2 && item(429, 'wait'),
      };
      return [200, { items: ids.map((id) => outcomes[id] || item(201)) }];
    });
    const error = await index.upsert(notes('good', 'bad', 'late', 'stuck')).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(PartialWriteError);
    expect(error.failures).toEqual([
      { id: 'bad', reason: 'unreadable' },
      { id: 'stuck', reason: 'queue full' },
    ]);
    expect(sent).toEqual([['good', 'bad', 'late', 'stuck'], ['late', 'stuck'], ['stuck']]);
  });

  it('halves a request that is too large, down to the document at fault', async () => {
    const taken = [];
    const index = await indexWith((ids) => {
      if (ids.includes('huge')) return [413, {}];
      taken.push(...ids);
      return [200, { items: ids.map(() => item(201)) }];
    });
    await expect(index.upsert(notes('a', 'b', 'huge', 'c'))).rejects.toMatchObject({ failures: [{ id: 'huge' }] });
    expect(taken).toEqual(['a', 'b', 'c']);
  });

  it('stops waiting when it is cancelled', async () => {
    const stop = new AbortController();
    const index = await indexWith(() => void stop.abort(new Error('enough')));
    await expect(index.upsert(notes('a'), { signal: stop.signal })).rejects.toThrow('enough');
  });
});
