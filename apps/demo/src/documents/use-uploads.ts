import { useRef, useState } from 'preact/hooks';
import { useWorkspace } from '../state/workspace.ts';
import type { PickedFile } from './picked-files.ts';

export interface Uploads {
  total: number;
  added: number;
  /** Why each of the others was not added. */
  problems: { source: string; message: string }[];
  /** Choices that the server made, such as a table's id column. */
  notes: string[];
}

const NONE: Uploads = { total: 0, added: 0, problems: [], notes: [] };

export const isOver = ({ total, added, problems }: Uploads): boolean => added + problems.length === total;

/** Sends files one at a time. Files that are picked meanwhile join the queue, and a bad one stops no other. */
export function useUploads(): [Uploads, (files: PickedFile[]) => void] {
  const { index, refresh } = useWorkspace();
  const [uploads, setUploads] = useState(NONE);
  const queue = useRef(Promise.resolve());

  const send = async ({ source, file }: PickedFile): Promise<void> => {
    try {
      const { notes } = await index.upload(source, file);
      setUploads((now) => ({ ...now, added: now.added + 1, notes: [...now.notes, ...notes] }));
    } catch (error) {
      const problem = { source, message: (error as Error).message };
      setUploads((now) => ({ ...now, problems: [...now.problems, problem] }));
    }
  };
  const add = (files: PickedFile[]): void => {
    setUploads((now) => (isOver(now) ? { ...NONE, total: files.length } : { ...now, total: now.total + files.length }));
    for (const file of files) queue.current = queue.current.then(() => send(file));
    queue.current = queue.current.then(refresh);
  };
  return [uploads, add];
}
