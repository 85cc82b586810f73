import type { Keyring } from './access/keys.ts';
import type { Admission } from './http/admission.ts';
import type { LogEntry } from './http/log.ts';
import type { Metrics } from './http/metrics.ts';
import type { Catalog } from './indexes/catalog.ts';

/** What all the requests of one server share. */
export interface Service {
  catalog: Catalog;
  keyring: Keyring;
  /** The other sites whose pages may call. */
  origins: readonly string[];
  readOnly: boolean;
  admissions: Record<'reads' | 'writes', Admission>;
  metrics: Metrics;
  log: ((entry: LogEntry) => void) | undefined;
  /** Aborted once the server takes no new requests. */
  closing: AbortSignal;
}
