import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { Catalog } from '../indexes/catalog.ts';
import type { Admission } from './admission.ts';

const SECONDS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10, 60];

/** The process's own figures. Their collectors cannot be stopped, so every server in it shares one set. */
let processRegistry: Registry | undefined;

export class Metrics {
  readonly #registry = new Registry();
  readonly #requests = new Histogram({
    name: 'hybrid_request_duration_seconds',
    help: 'How long requests took to answer.',
    labelNames: ['method', 'route', 'status'],
    buckets: SECONDS,
    registers: [this.#registry],
  });
  readonly #degraded = new Counter({
    name: 'hybrid_degraded_searches_total',
    help: 'Searches that went on without a model.',
    registers: [this.#registry],
  });
  readonly #inProgress = this.#gauge('hybrid_requests_in_progress', 'Requests that are not yet answered.', 'kind');
  readonly #documents = this.#gauge('hybrid_documents', 'Documents in each index.', 'index');
  readonly #embedded = this.#gauge('hybrid_embedded_documents', 'Documents that have their vectors.', 'index');

  countRequest(method: string, route: string, status: number, ms: number): void {
    this.#requests.observe({ method, route, status }, ms / 1000);
  }

  countDegraded(): void {
    this.#degraded.inc();
  }

  /** In Prometheus's text format. */
  async render(catalog: Catalog, admissions: Record<string, Admission>): Promise<string> {
    const statuses = await Promise.all(
      [...catalog.opened].map(async ([name, { index }]) => ({ name, ...(await index.status()) })),
    );
    this.#documents.reset();
    this.#embedded.reset();
    for (const { name, documents, embedded } of statuses) {
      this.#documents.set({ index: name }, documents);
      this.#embedded.set({ index: name }, embedded);
    }
    for (const [kind, { count }] of Object.entries(admissions)) this.#inProgress.set({ kind }, count);
    if (!processRegistry) {
      processRegistry = new Registry();
      collectDefaultMetrics({ register: processRegistry });
    }
    return Registry.merge([this.#registry, processRegistry]).metrics();
  }

  #gauge(name: string, help: string, label: string): Gauge {
    return new Gauge({ name, help, labelNames: [label], registers: [this.#registry] });
  }
}
