import type { RemoteIndex, RemoteStatus } from '@hybrid/client';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Labels } from '../evaluate/use-labels.ts';
import type { Navigation } from './use-place.ts';

/** What every view works with. */
export interface Workspace extends Navigation {
  name: string;
  index: RemoteIndex;
  status: RemoteStatus;
  /** Changes when searches are worth repeating. */
  revision: string;
  /** Call it after a write. */
  refresh(): void;
  isSample: boolean;
  facetFields: readonly string[];
  labels: Labels;
}

export const WorkspaceContext = createContext<Workspace | undefined>(undefined);

export const useWorkspace = (): Workspace => useContext(WorkspaceContext)!;
