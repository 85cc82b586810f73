import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { Host } from './host.ts';
import type { Commands } from './protocol.ts';

const host = new Host(await import(pathToFileURL(process.argv[2]!).href));
// Standard output carries the answers.
console.log = console.error;

for await (const line of createInterface({ input: process.stdin })) {
  const [command, ...values]: [keyof Commands, ...unknown[]] = JSON.parse(line);
  const answer = await Reflect.apply(host[command], host, values);
  process.stdout.write(`${JSON.stringify(answer ?? null)}\n`);
}
process.exit();
