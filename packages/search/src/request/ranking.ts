import { checkKeywordOptions } from '@hybrid/bm25';
import {
  checkChoice,
  checkKeys,
  checkNumber,
  type Fusion,
  invalidOption,
  METHODS,
  type RankingSettings,
} from '@hybrid/core';

/** Checks the ranking settings among an index's or a search's options. */
export function checkRanking({ method, fusion, k1, b }: RankingSettings): void {
  if (method !== undefined) checkChoice('method', method, METHODS);
  checkKeywordOptions({ k1, b });
  if (fusion !== undefined) checkFusion(fusion);
}

function checkFusion(fusion: Fusion): void {
  checkKeys('fusion', fusion, fusion?.type === 'rrf' ? ['type', 'k', 'weights'] : ['type', 'alpha', 'normalize']);
  checkChoice('The type of fusion', fusion.type, ['rrf', 'blend']);
  if (fusion.type === 'blend') {
    if (fusion.alpha !== undefined) checkNumber('alpha', fusion.alpha, { min: 0, max: 1 });
    if (fusion.normalize !== undefined) checkChoice('normalize', fusion.normalize, ['min-max', 'max', 'z-score']);
    return;
  }
  const { k = 0, weights = [1, 1] } = fusion;
  checkNumber('k', k, { min: 0 });
  const isPair = Array.isArray(weights) && weights.length === 2;
  if (
    !isPair ||
    checkNumber('A weight', weights[0], { min: 0 }) + checkNumber('A weight', weights[1], { min: 0 }) === 0
  ) {
    throw invalidOption('weights', weights, 'two numbers, for BM25 and for vectors, that are not both 0');
  }
}
