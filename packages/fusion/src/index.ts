export { type BlendOptions, blend } from './blend.ts';
export { normalizeMax, normalizeMinMax, normalizeZScore } from './normalize.ts';
export { type RrfOptions, rrf } from './rrf.ts';
export type { Fused, FusionOptions, Id } from './types.ts';
