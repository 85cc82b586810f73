import { join } from 'node:path';
import { condaInstall, dataFolder, handOver, installed, launch, run, runUnprivileged } from './processes.js';

export const install = () => installed('postgres', (folder) => condaInstall(folder, 'postgresql', 'pgvector=0.8'));

export async function start({ port = 19640 } = {}) {
  const bin = join(await install(), 'bin');
  const folder = await dataFolder();
  const data = join(folder, 'data');
  await handOver(folder);
  await runUnprivileged(join(bin, 'initdb'), ['-D', data, '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-sync']);
  const address = ['-h', '127.0.0.1', '-p', `${port}`];
  const stop = await launch({
    program: join(bin, 'postgres'),
    args: ['-D', data, '-k', folder, ...address],
    folder,
    ready: () => run(join(bin, 'pg_isready'), address),
  });
  return { url: `postgres://postgres@127.0.0.1:${port}/postgres`, stop };
}
