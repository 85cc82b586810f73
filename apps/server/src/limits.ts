const MB = 2 ** 20;

/** What the server adds to the library's limits. `docs/server.md` lists them. */
export const SERVER_LIMITS = {
  /** The body of a write or an upload, and one line of streamed JSON Lines. */
  bodyBytes: (64 * MB) as number,
  /** The body of a search: room for the longest query and vector, and for a filter of 100,000 ids. */
  readBodyBytes: (4 * MB) as number,
  /** The address and headers: the longest query fits a GET in any script. */
  headerBytes: (MB / 2) as number,
  /** How long a request may take to arrive whole. */
  requestMs: (15 * 60_000) as number,
  /** Reads in progress. Past this a reader would only wait longer, and should rather try another server. */
  reads: 256 as number,
  /** Writes in progress. An index commits one at a time, so the rest are a queue. */
  writes: 128 as number,
  /** The bodies of all requests of one kind that are in progress. Parsed, they take several times as much. */
  queuedBytes: (256 * MB) as number,
  /** Indexes in a data folder. Each holds open files and a thread. */
  indexes: 256 as number,
  /** How long closing waits for requests: inside the 30 seconds that Kubernetes allows. */
  drainMs: 25_000 as number,
} as const;
