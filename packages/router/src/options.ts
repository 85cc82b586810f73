import { checkChoice, checkKeys, invalidOption } from '@hybrid/core';
import { IDENTIFIER_KINDS, type RouterOptions } from './identifier.ts';

export function checkRouterOptions<F>(options: RouterOptions<F>): void {
  checkKeys("the router's options", options, ['patterns', 'isCode']);
  const { patterns = [], isCode } = options;
  if (isCode !== undefined && typeof isCode !== 'function') throw invalidOption('isCode', isCode, 'a function');
  if (!Array.isArray(patterns)) throw invalidOption('patterns', patterns, 'an array of { kind, pattern }');
  for (const entry of patterns) {
    checkKeys('a pattern', entry, ['kind', 'pattern', 'guaranteed', 'filter']);
    const { kind, pattern, guaranteed = true } = entry;
    checkChoice('guaranteed', guaranteed, [true, false]);
    if (pattern === undefined) checkChoice('Without a pattern, kind', kind, IDENTIFIER_KINDS);
    else if (!(pattern instanceof RegExp)) throw invalidOption('pattern', pattern, 'a regular expression');
    else if (typeof kind !== 'string' || kind === '') throw invalidOption('kind', kind, 'a name for the pattern');
  }
}
