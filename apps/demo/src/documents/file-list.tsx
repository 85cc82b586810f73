import { useState } from 'preact/hooks';
import { counted } from '../format.ts';
import { ConfirmButton } from '../parts/confirm-button.tsx';
import { Icon } from '../parts/icon.tsx';
import { Pager } from '../parts/pager.tsx';
import { Failure } from '../parts/states.tsx';
import { useWorkspace } from '../state/workspace.ts';

const FILES_A_PAGE = 20;

export function FileList({ sources }: { sources: readonly string[] }) {
  const { index, place, adjust, refresh } = useWorkspace();
  const [error, setError] = useState<Error>();
  const matching = sources.filter((source) => source.toLowerCase().includes(place.file.toLowerCase()));
  const shown = matching.slice((place.page - 1) * FILES_A_PAGE, place.page * FILES_A_PAGE);

  const remove = (chosen: readonly string[]): void => {
    setError(undefined);
    index.replaceSources(chosen.map((source) => ({ source, documents: [] }))).then(refresh, setError);
  };
  return (
    <section class="stack" aria-label="Files">
      <div class="row spread">
        <h2>
          {place.file ? `${matching.length} of ` : ''}
          {counted(sources.length, 'file')}
        </h2>
        <div class="row">
          {place.file && matching.length > 1 && (
            <ConfirmButton
              key={place.file}
              question={`Remove ${matching.length} files?`}
              onConfirm={() => remove(matching)}
            >
              <Icon name="trash" /> Remove these
            </ConfirmButton>
          )}
          <input
            class="input"
            type="search"
            aria-label="Filter by name"
            placeholder="Filter by name"
            value={place.file}
            onInput={({ currentTarget }) => adjust({ file: currentTarget.value, page: 1 })}
          />
        </div>
      </div>
      {error && <Failure error={error} />}
      <ul class="files card">
        {shown.map((source) => (
          <li key={source}>
            <Path source={source} />
            <ConfirmButton question="Remove it?" onConfirm={() => remove([source])}>
              <Icon name="trash" /> <span class="unseen">Remove {source}</span>
            </ConfirmButton>
          </li>
        ))}
        {shown.length === 0 && <li class="quiet">No files to show.</li>}
      </ul>
      <Pager pages={Math.ceil(matching.length / FILES_A_PAGE)} />
    </section>
  );
}

function Path({ source }: { source: string }) {
  const cut = source.lastIndexOf('/') + 1;
  return (
    <span class="path">
      <span class="quiet">{source.slice(0, cut)}</span>
      {source.slice(cut)}
    </span>
  );
}
