import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { chmod, mkdir, mkdtemp, open, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';

/** Not under the home folder: servers that refuse to run as root must be able to read it as `nobody`. */
const CACHE = process.env.HYBRID_ENGINE_CACHE ?? join(tmpdir(), 'hybrid-engines');

const INSTALL_MS = 40 * 60_000;
const START_MS = 6 * 60_000;
const NOBODY = process.getuid() === 0 ? { uid: 65534, gid: 65534 } : {};

const running = new Set();
const leaving = new AbortController();
process.on('exit', () => {
  leaving.abort();
  for (const child of running) killGroup(child);
});
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

/** Runs a program to its end, and resolves with what it printed. */
export async function run(program, args, options = {}) {
  const limits = { timeout: INSTALL_MS, maxBuffer: 2 ** 26, signal: leaving.signal };
  return (await promisify(execFile)(program, args, { ...limits, ...options })).stdout;
}

export const runUnprivileged = (program, args) => run(program, args, { ...NOBODY, cwd: tmpdir() });

/** The folder that `fill` has filled, now or on an earlier run. An install that was cut short starts again. */
export async function installed(name, fill) {
  await mkdir(CACHE, { recursive: true, mode: 0o755 });
  if ((await stat(CACHE)).uid !== process.getuid()) throw new Error(`${CACHE} belongs to another user.`);
  const folder = join(CACHE, name);
  if (existsSync(`${folder}.done`)) return folder;
  for (let tries = 2; ; tries--) {
    await rm(folder, { recursive: true, force: true });
    try {
      await fill(folder);
      break;
    } catch (error) {
      if (tries === 1 || error.killed) throw error;
    }
  }
  await writeFile(`${folder}.done`, '');
  return folder;
}

export const condaInstall = (folder, ...packages) =>
  run('micromamba', ['create', '-q', '-y', '-p', folder, '-c', 'conda-forge', ...packages]);

/** Unpacks a zip from Maven Central into `folder`. */
export async function mavenUnzip(artifact, folder) {
  const downloads = await mkdtemp(join(CACHE, 'download-'));
  const args = ['-B', '-q', 'dependency:copy', `-Dartifact=${artifact}:zip`, `-DoutputDirectory=${downloads}`];
  await run('mvn', args, { cwd: downloads });
  await mkdir(folder, { recursive: true });
  await run('unzip', ['-qo', join(downloads, '*.zip'), '-d', folder]);
  await run('chmod', ['-R', 'a+rX', folder]);
  await rm(downloads, { recursive: true });
}

/** An empty folder for one server's data. */
export async function dataFolder() {
  const folder = await mkdtemp(join(CACHE, 'data-'));
  await chmod(folder, 0o755);
  return folder;
}

export async function handOver(folder) {
  if (NOBODY.uid) await run('chown', ['-R', `${NOBODY.uid}:${NOBODY.gid}`, folder]);
}

export const answers = (url) => async () => (await fetch(url, { signal: AbortSignal.timeout(5000) })).ok;

/** Starts a server that owns `folder`, and resolves when `ready` does. `stop` kills it outright and drops the folder. */
export async function launch({ program, args = [], env = {}, folder, ready }) {
  await handOver(folder);
  const log = await open(join(folder, 'out.log'), 'w');
  const options = { cwd: folder, env: { ...process.env, ...env }, stdio: ['ignore', log.fd, log.fd], detached: true };
  const child = spawn(program, args, { ...options, ...NOBODY });
  const ended = once(child, 'exit');
  running.add(child);
  await log.close();
  const stop = async () => {
    if (running.delete(child)) killGroup(child);
    await ended;
    await rm(folder, { recursive: true, force: true, maxRetries: 5 });
  };
  for (const deadline = Date.now() + START_MS; !(await ready().catch(() => false)); await sleep(300)) {
    if (child.exitCode === null && Date.now() < deadline) continue;
    const output = await readFile(join(folder, 'out.log'), 'utf8');
    await stop();
    throw new Error(`${program} did not start:\n${output.slice(-3000)}`);
  }
  return stop;
}

function killGroup(child) {
  if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid, 'SIGKILL');
}
