export {
  type Document,
  type DocumentInput,
  type Filter,
  HybridError,
  type Metadata,
  type WriteResult,
} from '@hybrid/core';
export type { ChosenSettings, Completion, DocumentPage, Hit, Patch, SearchOptions, SearchResult } from '@hybrid/search';
export { HybridClient } from './client.ts';
export type { ClientOptions } from './connection.ts';
export { ServerError, type ServerErrorCode } from './errors.ts';
export type { RemoteIndex } from './remote-index.ts';
export type { RemoteStatus, RemoteView, UploadOptions, UploadResult } from './remote-view.ts';
