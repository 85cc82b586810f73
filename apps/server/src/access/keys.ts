import { hash } from 'node:crypto';
import { checkChoice, checkKeys, type Filter, HybridError, invalidOption, parseNarrowingFilter } from '@hybrid/core';
import { Refusal } from '../http/problem.ts';
import { checkIndexName } from '../indexes/catalog.ts';

export interface ApiKey {
  /** The secret, which requests send as `Authorization: Bearer <key>`. */
  key: string;
  /** A `search` key reads. An `admin` key also writes. */
  role: 'admin' | 'search';
  /** Stands for the key in the log. */
  name?: string | undefined;
  /** The only index that the key reaches. */
  index?: string;
  /** The only documents that the key reaches, as in `index.scope`. */
  filter?: Filter;
}

/** What a request may do. */
export type Grant = Omit<ApiKey, 'key'>;

/** What an operation touches: nothing, documents, an index as a whole, or the server as a whole. */
export type Access = 'public' | 'read' | 'write' | 'read-index' | 'write-index' | 'server';

export const EVERYTHING: Grant = { role: 'admin' };

/** Too long to guess, and made of what a header can carry. */
const SECRET = /^[\x21-\x7e]{16,}$/;

/** Keys are looked up by their digests, so the time taken says nothing of how much of one was right. */
const digestOf = (key: string): string => hash('sha256', key, 'base64');

export class Keyring {
  readonly #grants = new Map<string, Grant>();

  /** No message quotes a value that might be a secret. */
  constructor(keys: readonly ApiKey[]) {
    const invalid = (problem: string, remedy: string): HybridError =>
      new HybridError('INVALID_OPTION', problem, remedy);
    if (!Array.isArray(keys) || keys.some((entry) => typeof entry !== 'object')) {
      throw invalid('The keys are not a list of objects.', 'Pass [{ "key": "…", "role": "admin" }].');
    }
    for (const [i, entry] of keys.entries()) {
      checkKeys(`key ${i + 1}`, entry, ['key', 'role', 'name', 'index', 'filter']);
      const { key, ...grant } = entry as ApiKey;
      if (typeof key !== 'string' || !SECRET.test(key)) {
        const problem = `Key ${i + 1} is not 16 or more ASCII characters without spaces.`;
        throw invalid(problem, 'Make one with `openssl rand -hex 24`.');
      }
      checkChoice(`The role of key ${i + 1}`, grant.role, ['admin', 'search']);
      if (grant.name !== undefined && typeof grant.name !== 'string') throw invalidOption('name', grant.name, 'text');
      if ('index' in grant) checkIndexName(grant.index);
      if ('filter' in grant) parseNarrowingFilter(grant.filter, 'a key');
      if (this.#grants.has(digestOf(key))) throw invalid(`Key ${i + 1} is given twice.`, 'Give each its own secret.');
      this.#grants.set(digestOf(key), grant);
    }
  }

  get isEmpty(): boolean {
    return this.#grants.size === 0;
  }

  grantOf(authorization = ''): Grant {
    const key = /^Bearer +(\S+)$/i.exec(authorization)?.[1];
    const grant = key && this.#grants.get(digestOf(key));
    if (grant) return grant;
    const problem = key ? 'The key is not known.' : 'The request has no key.';
    throw new Refusal(401, 'UNAUTHORIZED', problem, 'Send one as `Authorization: Bearer <key>`.');
  }
}

export function reaches(grant: Grant, index: string): boolean {
  return grant.index === undefined || grant.index === index;
}

/** The answer never depends on whether the index exists. */
export function authorize(grant: Grant, access: Access, index: string | undefined): void {
  const forbid = (problem: string, key: string): never => {
    throw new Refusal(403, 'FORBIDDEN', problem, `Use ${key}.`);
  };
  if (index !== undefined && !reaches(grant, index)) forbid('The key is bound to another index.', 'a key for this one');
  if (access === 'read') return;
  if (grant.role !== 'admin' && access !== 'read-index') forbid('The key is for searching only.', 'an admin key');
  if (grant.filter && access !== 'write') forbid('The key is bound to a filter.', 'a key without one');
  if (grant.index && access === 'server') forbid('The key is bound to an index.', 'an unbound admin key');
}
