import { SERVERS } from '@hybrid/engine-tools/servers';
import { localEmbedder } from '@hybrid/models';
import pg from 'pg';
import { expect, it, onTestFinished } from 'vitest';
import { add, createTable, search } from './search.js';

const DOCUMENTS = [
  { id: 'handset', text: 'Spare handset, fits KXTG6645B only.' },
  { id: 'other-battery', text: 'Battery for the KX-TG6644B cordless phone. A battery that lasts.' },
  { id: 'refunds', text: 'We return your payment within ten days of a cancelled order.' },
  { id: 'posture', text: 'Keep your back straight when you lift.' },
];

it('pins the holder of an identifier, finds a paraphrase, and takes any query as text', {
  timeout: 420_000,
}, async () => {
  const { url, stop } = await SERVERS.postgres.start();
  const [db, embedder] = [new pg.Client(url), localEmbedder()];
  onTestFinished(() => Promise.all([db.end(), embedder.close()]).finally(stop));
  await db.connect();
  await createTable(db);
  await add(db, embedder, DOCUMENTS);
  const first = async (query) => (await search(db, embedder, query)).hits[0].id;
  expect(await first('KX-TG6645B battery')).toBe('handset');
  expect(await first('how do I get a refund?')).toBe('refunds');
  expect(await first("lift'); -- & ! \\")).toBe('posture');
});
