import { checkChoice, checkKeys, checkNumber, HybridError, invalidOption, quote } from '@hybrid/core';

export interface EngineOptions {
  /** Such as `https://user:password@host:9200`. */
  url: string;
  /** The index or collection: `hybrid` by default. */
  name?: string | undefined;
  apiKey?: string | undefined;
  /** How long one request may take, in milliseconds: 30,000 by default. */
  timeout?: number | undefined;
  /** How often a request is repeated while the server is away or busy: 6 by default, which takes about 6 s. */
  retries?: number | undefined;
  /** Creates nothing and refuses writes. */
  readOnly?: boolean | undefined;
}

/** These apply when the collection is created. */
export interface ClusterOptions {
  shards?: number | undefined;
  /** Copies of each shard beside the first. */
  replicas?: number | undefined;
}

/** Checked options. */
export interface Connection {
  product: string;
  /** Without credentials. */
  urls: URL[];
  name: string;
  apiKey: string | undefined;
  login: { username: string; password: string } | undefined;
  timeout: number;
  retries: number;
  readOnly: boolean;
}

interface Product {
  product: string;
  /** The names that it takes, and how to say so. */
  names: [RegExp, string];
  /** Its own options. */
  more: readonly string[];
}

const COMMON = ['url', 'name', 'apiKey', 'timeout', 'retries', 'readOnly'];
const LONGEST_TIMEOUT = 3_600_000;

export function checkOptions(
  { product, names, more }: Product,
  options: Omit<EngineOptions, 'url'> & ClusterOptions & { url: string | readonly string[] },
): Connection {
  if (typeof options === 'string') throw hidden(`The options of ${product} are a string.`, 'Pass { url }.');
  checkKeys(`the options of ${product}`, options, [...COMMON, ...more]);
  const { name = 'hybrid', apiKey, timeout = 30_000, retries = 6, readOnly = false, shards, replicas } = options;
  if (typeof name !== 'string' || !names[0].test(name)) throw invalidOption('name', name, names[1]);
  if (apiKey !== undefined && !(typeof apiKey === 'string' && /^[!-~]+$/.test(apiKey))) {
    throw hidden('apiKey is not a key.', 'Pass printable ASCII without spaces.');
  }
  checkNumber('shards', shards ?? 1, { min: 1, integer: true });
  checkNumber('replicas', replicas ?? 0, { min: 0, integer: true });
  const urls = [options.url].flat().map(parseUrl);
  if (urls.length === 0) throw hidden('url is an empty list.', 'Pass one or more addresses.');
  const withLogin = urls.find(({ username, password }) => username !== '' || password !== '');
  return {
    product,
    urls: urls.map(({ origin, pathname }) => new URL(pathname, origin)),
    name,
    apiKey,
    login: withLogin && { username: decoded(withLogin.username), password: decoded(withLogin.password) },
    timeout: checkNumber('timeout', timeout, { min: 1, max: LONGEST_TIMEOUT, integer: true }),
    retries: checkNumber('retries', retries, { min: 0, max: 100, integer: true }),
    readOnly: checkChoice('readOnly', readOnly, [true, false]),
  };
}

/** The parts of the one address of a client that takes them apart. */
export function soleAddress({ product, urls }: Connection): { host: string; port: number; secure: boolean } {
  const [{ hostname, port, protocol, pathname }] = urls as [URL];
  if (urls.length > 1 || pathname !== '/') throw hidden(`${product} takes one address, with no path.`, 'Pass that.');
  const secure = protocol === 'https:';
  return { host: hostname, port: Number(port || (secure ? 443 : 80)), secure };
}

/** The error for a wrong option that may hold a secret, and so is not shown. */
export function hidden(problem: string, remedy: string): HybridError {
  return new HybridError('INVALID_OPTION', problem, remedy);
}

function parseUrl(url: string): URL {
  if (/^https?:\/\//.test(url) && URL.canParse(url)) return new URL(url);
  throw hidden("The engine's url is not an HTTP address.", 'Pass one such as http://localhost:9200.');
}

function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    throw hidden("The login in the engine's url is not percent-encoded.", 'Write a % in it as %25.');
  }
}

export function notOurs({ product, name }: Connection, remedy = 'Choose another name.'): HybridError {
  return new HybridError(
    'READ_ONLY',
    `Hybrid did not create ${quote(name)} on ${product}, and leaves it alone.`,
    remedy,
  );
}

export function missing({ product, name }: Connection): HybridError {
  return new HybridError(
    'NOT_FOUND',
    `There is no ${quote(name)} on ${product}.`,
    'Check the name, or index into it first.',
  );
}

export function checkWritable({ product, name, readOnly }: Connection): void {
  if (readOnly) throw new HybridError('READ_ONLY', `${quote(name)} on ${product} is read-only.`, 'Leave it as it is.');
}
