import { isLeftOut } from '@hybrid/ingest/names';

/** A file, and its path from the folder that was chosen. */
export interface PickedFile {
  source: string;
  file: File;
}

export function chosenFiles(files: readonly File[]): PickedFile[] {
  return files
    .map((file) => ({ source: file.webkitRelativePath || file.name, file }))
    .filter(({ source }) => !isLeftOutOfFolder(source));
}

/** The first name is what was chosen, so it is never left out. */
function isLeftOutOfFolder(source: string): boolean {
  const names = source.split('/').slice(1);
  return names.some((name, i) => isLeftOut(name, i === names.length - 1 ? 'file' : 'folder'));
}

/** Call it during the drop event, after which the browser empties `items`. */
export async function droppedFiles({ items }: DataTransfer): Promise<PickedFile[]> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  return (await Promise.all(entries.map(filesIn))).flat();
}

async function filesIn(entry: FileSystemEntry): Promise<PickedFile[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return [{ source: entry.fullPath.slice(1), file }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  let files: PickedFile[] = [];
  // A folder is read about a hundred entries at a time, and ends with none.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return files;
    const kept = batch.filter(({ name, isFile }) => !isLeftOut(name, isFile ? 'file' : 'folder'));
    files = files.concat(...(await Promise.all(kept.map(filesIn))));
  }
}
