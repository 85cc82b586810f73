import { createHash, type Hash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { HybridError, messageOf } from '@hybrid/core';
import type { DownloadProgress } from './progress.ts';
import { writeAtomically } from './write-atomically.ts';

export interface Download {
  model: string;
  file: string;
  destination: string;
  signal: AbortSignal;
  onProgress(progress: DownloadProgress): void;
}

/** Enough to get over a dropped connection, and short enough that being offline is reported promptly. */
const RETRY_DELAYS_MS = [200, 800];
const MOST_REDIRECTS = 5;

/** Saves one file of a model from the hub, whole and verified. Resolves to false if the model has no such file. */
export async function download(job: Download): Promise<boolean> {
  for (let attempt = 0; ; attempt++) {
    try {
      return await attemptDownload(job);
    } catch (error) {
      job.signal.throwIfAborted();
      if (error instanceof HybridError || (error as NodeJS.ErrnoException).syscall) throw error;
      if (attempt < RETRY_DELAYS_MS.length) {
        await sleep(RETRY_DELAYS_MS[attempt]);
        continue;
      }
      const problem = `${job.file} of ${job.model} could not be downloaded: ${messageOf((error as Error).cause ?? error)}.`;
      const remedy = "Check the connection, set HF_ENDPOINT to a mirror, or pass the path of the model's folder.";
      throw new HybridError('MODEL_UNAVAILABLE', problem, remedy, { cause: error });
    }
  }
}

async function attemptDownload(job: Download): Promise<boolean> {
  const { response, digest } = await request(job);
  if (response.ok) {
    await writeAtomically(job.destination, verified(job, response, digest));
    return true;
  }
  await response.body?.cancel();
  if (response.status === 404) return false;
  if (response.status !== 401 && response.status !== 403) throw new Error(`the hub answered ${response.status}`);
  const problem = `The hub refused ${job.model} with ${response.status}: it is private, gated or not there.`;
  throw new HybridError('MODEL_UNAVAILABLE', problem, 'Check the name, or set HF_TOKEN to a token that can read it.');
}

/** Follows redirects by hand, since it is the hub's own answer, and not the file store's, that carries the digest. */
async function request({ model, file, signal }: Download): Promise<{ response: Response; digest: string }> {
  const endpoint = (process.env.HF_ENDPOINT || 'https://huggingface.co').replace(/\/$/, '');
  const token = process.env.HF_TOKEN?.trim();
  let url = URL.parse(`${endpoint}/${model}/resolve/main/${file}`);
  if (!url || url.password || /[^!-~]/.test(token ?? '')) {
    // fetch would put the value in its message.
    const remedy = 'Set HF_ENDPOINT to an address without a password, and HF_TOKEN to the token alone.';
    throw new HybridError('INVALID_OPTION', 'HF_ENDPOINT or HF_TOKEN is malformed.', remedy);
  }
  const hub = url.origin;
  let digest = '';
  for (let redirects = 0; ; redirects++) {
    const headers = new Headers({ 'accept-encoding': 'identity' });
    if (token && url.origin === hub) headers.set('authorization', `Bearer ${token}`);
    const response: Response = await fetch(url, { headers, signal, redirect: 'manual' });
    const ownTag = response.ok && response.headers.has('x-repo-commit') ? response.headers.get('etag') : null;
    digest ||= (response.headers.get('x-linked-etag') ?? ownTag)?.match(/[0-9a-f]+(?="?$)/)?.[0] ?? '';
    const location = response.headers.get('location');
    if (response.ok || !location || redirects === MOST_REDIRECTS) return { response, digest };
    await response.body?.cancel();
    url = new URL(location, url);
  }
}

/** The body, which throws at its end unless it matches the digest. fetch itself notices a body that is cut short. */
async function* verified(job: Download, response: Response, digest: string): AsyncGenerator<Uint8Array> {
  const { model, file, onProgress } = job;
  const { headers } = response;
  if (headers.get('content-type')?.startsWith('text/html')) throw new Error('a web page came in its place');
  const total = (!headers.has('content-encoding') && Number(headers.get('content-length'))) || undefined;
  const hash = hashFor(digest, total);
  let loaded = 0;
  for await (const chunk of response.body ?? []) {
    hash?.update(chunk);
    loaded += chunk.length;
    if (loaded !== total) onProgress({ model, file, loaded, total });
    yield chunk;
  }
  if (hash && hash.digest('hex') !== digest) throw new Error('it does not match its checksum');
  onProgress({ model, file, loaded, total: loaded });
}

/** The hub names a large file by its SHA-256, and a small one by its id in git. */
function hashFor(digest: string, size: number | undefined): Hash | undefined {
  if (digest.length === 64) return createHash('sha256');
  return digest.length === 40 && size ? createHash('sha1').update(`blob ${size}\0`) : undefined;
}
