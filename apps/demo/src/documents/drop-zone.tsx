import { useState } from 'preact/hooks';
import { FileButton } from '../parts/file-button.tsx';
import { Icon } from '../parts/icon.tsx';
import { Failure } from '../parts/states.tsx';
import { chosenFiles, droppedFiles, type PickedFile } from './picked-files.ts';

export function DropZone({ onFiles }: { onFiles(files: PickedFile[]): void }) {
  const [over, setOver] = useState(false);
  const [error, setError] = useState<Error>();
  const hover = (event: DragEvent): void => {
    event.preventDefault();
    setOver(true);
  };
  const drop = (event: DragEvent): void => {
    event.preventDefault();
    setOver(false);
    setError(undefined);
    droppedFiles(event.dataTransfer!).then(onFiles, setError);
  };
  const choose = (files: File[]): void => onFiles(chosenFiles(files));
  return (
    <section
      class="drop-zone"
      aria-label="Add documents"
      data-over={over}
      onDragOver={hover}
      onDragLeave={() => setOver(false)}
      onDrop={drop}
    >
      <Icon name="upload" />
      <h2>Drop files or a folder here</h2>
      <p class="small quiet">Markdown, HTML, PDF, Word, Excel, CSV, JSON, plain text and source code</p>
      <div class="row">
        <FileButton label="Choose files" onFiles={choose} />
        <FileButton label="Choose a folder" folder onFiles={choose} />
      </div>
      {error && <Failure error={error} />}
    </section>
  );
}
