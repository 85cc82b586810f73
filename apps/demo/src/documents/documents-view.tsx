import './documents-view.css';
import { Awaited } from '../parts/states.tsx';
import { useAnswer } from '../state/use-answer.ts';
import { useWorkspace } from '../state/workspace.ts';
import { DropZone } from './drop-zone.tsx';
import { FileList } from './file-list.tsx';
import { UploadReport } from './upload-report.tsx';
import { useUploads } from './use-uploads.ts';

export function DocumentsView() {
  const { index, status } = useWorkspace();
  const [uploads, upload] = useUploads();
  const answer = useAnswer([status.sources, status.documents], async (signal) =>
    (await index.sources({ signal })).map(({ source }) => source).sort(),
  );
  return (
    <>
      <DropZone onFiles={upload} />
      <UploadReport uploads={uploads} />
      <Awaited answer={answer}>{(sources) => sources.length > 0 && <FileList sources={sources} />}</Awaited>
    </>
  );
}
