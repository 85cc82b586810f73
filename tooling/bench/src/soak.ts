import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { HybridClient } from '@hybrid/client';
import { messageOf } from '@hybrid/core';
import { scratchFolder } from './frame/cache.ts';
import { median } from './frame/timing.ts';
import { MixedLoad } from './http/mixed-load.ts';
import { serve } from './http/own-server.ts';
import { forSeconds } from './http/wire.ts';

// Runs a mixed load on `hybrid serve`, kills it, and fails on a failed request, a lost write or rising memory.
// Usage: node tooling/bench/dist/soak.js [--minutes 10] [--rate 40]

const { values } = parseArgs({
  options: { minutes: { type: 'string', default: '10' }, rate: { type: 'string', default: '40' } },
});
const [seconds, rate] = [60 * Number(values.minutes), Number(values.rate)];

/** Garbage collection alone moves resident memory by about this much. */
const LEVEL = 1.1;
const SAMPLES = 120;

/** Of the server and its models' processes. */
function residentMegabytes(pid: number): number {
  const rows = execFileSync('ps', ['-A', '-o', 'pid=,ppid=,rss=']).toString().trim().split('\n');
  const processes = rows.map((row) => row.trim().split(/\s+/).map(Number));
  return processes.reduce((sum, [own, parent, kb]) => (own === pid || parent === pid ? sum + kb! / 1024 : sum), 0);
}

const db = join(scratchFolder(), 'index.db');
const server = await serve(db);
const load = new MixedLoad(server.url);
await load.fill();

const goesOn = forSeconds(seconds);
const failures: string[] = [];
const memory: number[] = [];
let requests = 0;

/** Each user keeps to a timetable, and catches up after a slow answer. */
async function user(act: () => Promise<unknown>, perSecond: number): Promise<void> {
  for (let due = performance.now(); goesOn(); due += 1000 / perSecond) {
    await sleep(Math.max(0, due - performance.now()));
    requests++;
    await act().catch((error) => failures.push(messageOf(error)));
  }
}

const sampler = setInterval(() => memory.push(residentMegabytes(server.pid)), (seconds * 1000) / SAMPLES);
await Promise.all([
  ...Array.from({ length: 8 }, () => user(() => load.read(), rate / 10)),
  ...Array.from({ length: MixedLoad.WRITERS }, (_, i) => user(() => load.write(i), rate / 5 / MixedLoad.WRITERS)),
]);
clearInterval(sampler);
await server.kill();

const restarted = await serve(db);
const index = new HybridClient({ url: restarted.url }).index();
await index.check();
const wrong = await load.differences(index);
await restarted.kill();

const fifth = memory.length / 5;
const fifths = [0, 1, 2, 3, 4].map((i) => Math.round(median(memory.slice(i * fifth, (i + 1) * fifth))));
console.log(`${requests} requests, of which ${failures.length} failed.`, ...new Set(failures));
console.log(`${wrong.length} documents differ from what was acknowledged.`, ...wrong.slice(0, 10));
console.log(`Resident memory in each fifth of the run: ${fifths.join(', ')} MB.`);
if (failures.length > 0 || wrong.length > 0 || !(fifths[4]! <= LEVEL * fifths[2]!)) process.exitCode = 1;
