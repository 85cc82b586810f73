import { HybridClient, ServerError } from '@hybrid/client';

/** The server that sent the page, also when a proxy puts it under a path. */
export const SERVER_URL: string = new URL('.', location.href).href.replace(/\/$/, '');

const STORED_AS = 'hybrid key';

/** The key lasts as long as the tab, and is never in the address. */
export const storedKey = (): string | undefined => sessionStorage.getItem(STORED_AS) ?? undefined;

export function storeKey(key: string | undefined): void {
  if (key === undefined) sessionStorage.removeItem(STORED_AS);
  else sessionStorage.setItem(STORED_AS, key);
}

export const connect = (key: string | undefined): HybridClient => new HybridClient({ url: SERVER_URL, key });

export const needsKey = (error: unknown): boolean => error instanceof ServerError && error.code === 'UNAUTHORIZED';
