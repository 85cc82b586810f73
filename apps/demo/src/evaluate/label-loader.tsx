import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { FileButton } from '../parts/file-button.tsx';
import { Failure } from '../parts/states.tsx';
import { SAMPLE_QUERIES } from '../sample.ts';
import { useWorkspace } from '../state/workspace.ts';
import { gradesOf, parseLabels } from './label-file.ts';

/** The buttons that load labelled queries, with any others beside them. */
export function LabelLoader({ children }: { children?: ComponentChildren }) {
  const { labels, isSample } = useWorkspace();
  const [error, setError] = useState<Error>();
  const load = async (files: File[]): Promise<void> => {
    setError(undefined);
    for (const file of files) labels.add(await parseLabels(file.name, await file.text()));
  };
  return (
    <div class="label-loader stack tight">
      <div class="row">
        {isSample && SAMPLE_QUERIES.some(({ query }) => !labels.grades.has(query)) && (
          <button type="button" class="button primary" onClick={() => labels.add(gradesOf(SAMPLE_QUERIES))}>
            Use {SAMPLE_QUERIES.length} model-labelled queries
          </button>
        )}
        <FileButton
          label="Load a file"
          accept=".csv,.tsv,.json,.jsonl"
          onFiles={(files) => load(files).catch(setError)}
        />
        {children}
      </div>
      {error && <Failure error={error} />}
    </div>
  );
}
