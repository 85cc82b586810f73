import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { FileButton } from '../parts/file-button.tsx';
import { Failure } from '../parts/states.tsx';
import { SAMPLE_GRADES } from '../sample.ts';
import { useWorkspace } from '../state/workspace.ts';
import { parseLabels } from './label-file.ts';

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
        {isSample && SAMPLE_GRADES.keys().some((query) => !labels.grades.has(query)) && (
          <button type="button" class="button primary" onClick={() => labels.add(SAMPLE_GRADES)}>
            Use {SAMPLE_GRADES.size} model-labelled queries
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
