import { embeddedPassages } from '../data/passages.ts';
import { PASSAGES } from '../data/sources.ts';
import { scratchFolder } from '../frame/cache.ts';
import { type Contender, LANCEDB, ours, US, variant } from '../frame/contenders.ts';
import { isChosen, keptIndex, saveIndex } from '../frame/run-scenarios.ts';
import { withSession } from '../frame/session.ts';
import type { Context } from '../frame/suite.ts';
import { allHits, inTurns, median } from '../frame/timing.ts';
import type { Setup, Source } from '../host/protocol.ts';
import { type Figure, lead, type Report } from '../report/report.ts';

const PLACE = { table: 'New process to first keyword hit', row: '100,000 saved passages with vectors' };
const STARTS = 41;
const STORED = variant(ours('search'), US, 'sqlite');

/** From the spawn to the answer, by this process's clock. */
function timeStart(contender: Contender, setup: Setup, query: Source): Promise<number> {
  return withSession(contender, setup, async (call, started) => {
    await call('load');
    await call('ask', query, { method: 'keyword', limit: 10 });
    const [hits] = await allHits(call);
    if (!hits?.length) throw new Error(`${contender.name} found nothing in its saved index.`);
    return performance.now() - started;
  });
}

export async function startup(context: Context): Promise<Report> {
  const { queries, ...corpus } = await embeddedPassages(context, PASSAGES);
  const query = { texts: queries.texts!, count: 1 };
  const folders = new Map([[STORED, scratchFolder()]]);
  if (isChosen(context, LANCEDB)) folders.set(LANCEDB, await keptIndex(context, LANCEDB, corpus));
  if (context.prepare) return { figures: [], targets: [], plots: [] };
  // Ours is saved afresh, so that it is in today's layout.
  await saveIndex(STORED, { ...corpus.setup, folder: folders.get(STORED)! }, corpus);

  const times = await inTurns([...folders], STARTS, ([contender, folder]) =>
    timeStart(contender, { ...corpus.setup, folder }, query),
  );
  const figures = Array.from(
    times,
    ([[{ name }], each]): Figure => ({ ...PLACE, contender: name, value: median(each), unit: 'ms' }),
  );
  const target = { label: 'First hit, against LanceDB', value: lead(figures, PLACE, LANCEDB.name), floor: 1, goal: 2 };
  return { figures, targets: [target], plots: [] };
}
