import { Registry } from 'prom-client';
import { z } from 'zod';
import { shuttingDown } from '../http/lifecycle.ts';
import { type Operation, operation } from './operation.ts';

const ok = z.object({ status: z.literal('ok') });

export const MONITORING: Operation[] = [
  operation({
    id: 'health',
    method: 'GET',
    path: '/health',
    summary: 'Whether the process answers',
    access: 'public',
    result: ok,
    handle: async () => ({ status: 'ok' as const }),
  }),
  operation({
    id: 'ready',
    method: 'GET',
    path: '/ready',
    summary: 'Whether the indexes are open and the server takes requests',
    access: 'public',
    result: ok,
    async handle({ service }) {
      if (service.closing.aborted) throw shuttingDown();
      return { status: 'ok' as const };
    },
  }),
  operation({
    id: 'metrics',
    method: 'GET',
    path: '/metrics',
    summary: 'Metrics for Prometheus',
    access: 'server',
    result: Registry.PROMETHEUS_CONTENT_TYPE,
    handle: ({ service: { metrics, catalog, admissions } }) => metrics.render(catalog, admissions),
  }),
];
