import { createHash, type Hash } from 'node:crypto';
import { closeSync, existsSync, fstatSync, globSync, openSync, readSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { WEIGHT_FILES } from './read-spec.ts';

/**
 * Training changes whole matrices, so samples notice it in a few milliseconds, where reading 471 MB would hold up every
 * command. Tuning only the attention's queries and values changes 3% of the multilingual model: about 15 samples.
 */
const SAMPLES = { count: 512, bytes: 256 };

const DIGEST_LENGTH = 12;
const DIGEST = new RegExp(`@[0-9a-f]{${DIGEST_LENGTH}}$`);

/** The name by which an index knows a model: its hub name, or its folder and a digest of its weights. */
export function rememberedName(model: string, given: string = model): string {
  if (!isAbsolute(model)) return model;
  try {
    const weights = WEIGHT_FILES.find((file) => existsSync(join(model, file)));
    if (weights) {
      const denseLayers = globSync('*/model.safetensors', { cwd: model }).sort();
      const hash = createHash('sha256');
      for (const file of [weights, ...denseLayers]) sample(join(model, file), hash);
      return `${model}@${hash.digest('hex').slice(0, DIGEST_LENGTH)}`;
    }
  } catch {
    // The first call to the model says what is wrong with its files.
  }
  // A name that an index remembered still opens it while the folder is away, and keyword search works.
  return model + (withoutDigest(given) === given ? '' : DIGEST.exec(given)![0]);
}

/** The folder of a remembered name. Any other name is returned as it is. */
export function withoutDigest(name: string): string {
  const hasDigest = typeof name === 'string' && isAbsolute(name) && DIGEST.test(name) && !existsSync(name);
  return hasDigest ? name.replace(DIGEST, '') : name;
}

function sample(path: string, hash: Hash): void {
  const file = openSync(path, 'r');
  try {
    const { size } = fstatSync(file);
    const bytes = new Uint8Array(SAMPLES.bytes);
    const step = Math.max(SAMPLES.bytes, Math.ceil(size / SAMPLES.count));
    hash.update(`${size}`);
    for (let at = 0; at < size; at += step) hash.update(bytes.subarray(0, readSync(file, bytes, 0, bytes.length, at)));
  } finally {
    closeSync(file);
  }
}
