import { collection, queriesOf, queryLog } from '../data/sources.ts';
import { scratchFolder } from '../frame/cache.ts';
import { type Contender, ours, TRANSFORMERS, variant } from '../frame/contenders.ts';
import { isChosen } from '../frame/run-scenarios.ts';
import { withSession } from '../frame/session.ts';
import type { Context } from '../frame/suite.ts';
import { inTurns, median, timeQueries } from '../frame/timing.ts';
import { type Figure, lead, type Report } from '../report/report.ts';

const TABLE = 'all-MiniLM-L6-v2 on all cores';
const PASSAGES = { table: TABLE, row: 'Passages' };
const ROUNDS = 5;
const TIMED_PASSAGES = 192;
/** Enough to start every worker and to let the runtime size its buffers. */
const WARM_UP_PASSAGES = 64;
const QUERIES = 200;
const QUERY_SECONDS = 1;

/** Its default is 32-bit weights. Ours is 8-bit, which it can load too. */
const DEFAULTS = [
  variant(TRANSFORMERS, 'transformers.js', 'fp32 1'),
  variant(TRANSFORMERS, 'transformers.js, batches of 32', 'fp32 32'),
];
const EIGHT_BIT = variant(TRANSFORMERS, 'transformers.js, 8-bit', 'q8 1');

async function measure(context: Context, contender: Contender): Promise<Figure[]> {
  const passages = await collection(context, 'passages');
  const queries = await queriesOf(queryLog(context, 'questions').slice(0, QUERIES));
  return withSession(contender, { folder: scratchFolder() }, async (call) => {
    await call('build', { ...passages, count: context.prepare ? 1 : WARM_UP_PASSAGES });
    if (context.prepare) return [];
    const { seconds } = await call('build', { ...passages, count: TIMED_PASSAGES });
    await call('ask', queries, { method: 'vector', limit: 0 });
    const { ms } = await timeQueries(call, QUERY_SECONDS);
    return [
      { ...PASSAGES, contender: contender.name, value: TIMED_PASSAGES / seconds, unit: 'a second' },
      { table: TABLE, row: 'One query', contender: contender.name, value: ms, unit: 'ms' },
    ];
  });
}

/** Always by the wall clock, since our embedder works in child processes. */
export async function embedding(context: Context): Promise<Report> {
  const contenders = [ours('models'), ...DEFAULTS, EIGHT_BIT].filter((contender) => isChosen(context, contender));
  const readings = await inTurns(contenders, context.prepare ? 1 : ROUNDS, (contender) => measure(context, contender));
  const figures = [...readings.values()].flatMap((rounds) =>
    rounds[0]!.map((figure, row) => ({ ...figure, value: median(rounds.map((round) => round[row]!.value)) })),
  );
  const [value] = DEFAULTS.flatMap(({ name }) => lead(figures, PASSAGES, name) ?? []).sort((a, b) => a - b);
  const target = { label: 'Passages, against transformers.js at its best batch size', value, floor: 2, goal: 3 };
  return { figures, targets: [target], plots: [PASSAGES] };
}
