import { checkChoice, type VectorEngine } from '@hybrid/core';
import { ChromaClient, type ChromaClientArgs } from 'chromadb';
import { basicToken } from '../shared/caller.ts';
import { checkOptions, type EngineOptions, soleAddress } from '../shared/options.ts';
import { AdoptedCollection } from './adopted-collection.ts';
import { Link } from './link.ts';
import { OwnCollection } from './own-collection.ts';

export interface ChromaOptions extends EngineOptions {
  /** Searches a collection that something else created, by its own documents, metadata and vectors. It is never changed. */
  adopt?: boolean | undefined;
  tenant?: string | undefined;
  database?: string | undefined;
  /** Goes to the official client. */
  client?: ChromaClientArgs | undefined;
}

const CHROMA = {
  product: 'Chroma',
  names: [/^[a-zA-Z0-9][\w.-]{1,490}[a-zA-Z0-9]$/, 'three or more letters, digits, ".", "_" and "-"'] as [
    RegExp,
    string,
  ],
  more: ['adopt', 'tenant', 'database', 'client'],
};

/** A collection on Chroma, which holds the documents and runs the vector leg beside the built-in keyword index. */
export function chroma(options: ChromaOptions): VectorEngine {
  const connection = checkOptions(CHROMA, options);
  const { host, port, secure } = soleAddress(connection);
  const { apiKey, login } = connection;
  const headers = {
    ...(apiKey && { 'x-chroma-token': apiKey }),
    ...(login && { authorization: `Basic ${basicToken(login)}` }),
  };
  const { tenant, database } = options;
  const client = new ChromaClient({ host, port, ssl: secure, headers, tenant, database, ...options.client });
  const adopt = checkChoice('adopt', options.adopt ?? false, [true, false]);
  return new (adopt ? AdoptedCollection : OwnCollection)(new Link(connection, client));
}
