export type { ApiKey } from './access/keys.ts';
export type { LogEntry } from './http/log.ts';
export type { IndexOptions } from './indexes/options.ts';
export { type RunningMcp, startMcp } from './mcp/stdio.ts';
export { type RunningServer, type ServerOptions, startServer } from './server.ts';
