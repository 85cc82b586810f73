import {
  checkChoice,
  checkKeys,
  checkNumber,
  invalidOption,
  parseNarrowingFilter,
  type Retrieval,
  timeOf,
} from '@hybrid/core';
import type { Boost } from '../api/search-options.ts';
import { checkField, checkList } from './fields.ts';

/** A checked boost. */
export interface Signal {
  label: string;
  weight: number;
  field?: string;
  /** From 0 to 1 for each document. */
  read(retrieval: Retrieval, ids: readonly string[]): Promise<number[]>;
}

/** Enough to reorder hits of like relevance, and too little to lift a poor one over a good one. */
const DEFAULT_WEIGHT = 0.5;
const HEAVIEST = 1000;
const HOUR_MS = 3_600_000;
const POSITIVE = { min: 1e-9 };

const KEYS = { filter: ['filter'], popularity: ['field', 'pivot'], recency: ['field', 'halfLifeDays', 'now'] };

export function checkBoosts(boosts: readonly Boost[] = []): Signal[] {
  return checkList('boosts', boosts).map((boost) => {
    const type = checkChoice("A boost's type", boost?.type, ['filter', 'popularity', 'recency']);
    checkKeys(`a ${type} boost`, boost, ['type', 'weight', ...KEYS[type]]);
    const weight = checkNumber("A boost's weight", boost.weight ?? DEFAULT_WEIGHT, { min: -1, max: HEAVIEST });
    if (boost.type === 'filter') {
      const condition = parseNarrowingFilter(boost.filter, 'a boost');
      return {
        label: 'filter boost',
        weight,
        read: async (index, ids) => (await index.meets(condition, ids)).map(Number),
      };
    }
    const field = checkField('a boost', boost.field);
    const signalOf = boost.type === 'popularity' ? popularity(boost.pivot) : recency(boost.halfLifeDays, boost.now);
    const strongest = (values: unknown[]): number =>
      values.reduce<number>((most, v) => Math.max(most, signalOf(v) || 0), 0);
    return {
      label: `${type} boost on ${field}`,
      weight,
      field,
      read: async (index, ids) => (await index.values(field, ids)).map(strongest),
    };
  });
}

/** It saturates, so that one runaway count cannot outweigh relevance. */
function popularity(pivot: number): (value: unknown) => number {
  checkNumber('pivot', pivot, POSITIVE);
  return (value) => (typeof value === 'number' && value > 0 ? value / (value + pivot) : 0);
}

function recency(halfLifeDays: number, now: Date | string | undefined): (value: unknown) => number {
  const halfLife = checkNumber('halfLifeDays', halfLifeDays, POSITIVE) * 24 * HOUR_MS;
  // The default moves by the hour, so that the pages of one search agree.
  const origin = now === undefined ? Math.ceil(Date.now() / HOUR_MS) * HOUR_MS : timeOf(now);
  if (Number.isNaN(origin)) throw invalidOption('now', now, 'a date, or an ISO 8601 string');
  return (value) => 0.5 ** (Math.max(0, origin - (typeof value === 'number' ? value : timeOf(value))) / halfLife);
}
