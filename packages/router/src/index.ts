export type { Candidate, Identifier, IdentifierKind, Pattern, RouterOptions } from './identifier.ts';
export { recognize } from './recognition/recognize.ts';
export { type Route, route, type Strategy } from './route.ts';
export type { IndexStatistics } from './statistics.ts';
