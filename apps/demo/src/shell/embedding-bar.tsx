import { Failure } from '../parts/states.tsx';
import { isEmbedding } from '../state/use-status.ts';
import { useWorkspace } from '../state/workspace.ts';

export function EmbeddingBar() {
  const { status } = useWorkspace();
  const { documents, embedded, embeddingError } = status;
  if (!isEmbedding(status)) return null;
  return (
    <div class="stack tight" data-tone="vector">
      <p class="row spread small quiet">
        <span>Keywords work now. Meaning is catching up.</span>
        <span>
          {embedded.toLocaleString('en')} of {documents.toLocaleString('en')} embedded
        </span>
      </p>
      <progress aria-label="Embedding" value={embedded} max={documents} />
      {embeddingError && <Failure error={new Error(`${embeddingError} The server will try again.`)} />}
    </div>
  );
}
