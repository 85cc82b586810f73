import type { Hit } from '@hybrid/search';
import type { ShownMethod } from '../format.ts';

/** Each method's hits for one query. */
export type Lists = Record<ShownMethod, readonly Hit[]>;

/** From 1, and 0 for a document that is not among the hits. */
export const rankOf = (hits: readonly Hit[], id: string): number => hits.findIndex((hit) => hit.id === id) + 1;
