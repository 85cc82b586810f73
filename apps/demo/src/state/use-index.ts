import type { RemoteIndex } from '@hybrid/client';
import { useLabels } from '../evaluate/use-labels.ts';
import { SAMPLE_DOCUMENT } from '../sample.ts';
import { facetFieldsOf } from '../search/facet-fields.ts';
import { useAnswer } from './use-answer.ts';
import type { Navigation } from './use-place.ts';
import { revisionOf, useStatus } from './use-status.ts';
import type { Workspace } from './workspace.ts';

/** How many documents are looked at for facets. */
const SURVEYED = 50;

interface Opening {
  workspace?: Workspace;
  failure?: { error: Error; retry(): void };
}

/** Gathers what the views need to know about an index. Until then there is no workspace. */
export function useIndex(name: string, index: RemoteIndex, navigation: Navigation): Opening {
  const labels = useLabels(name);
  const { value: status, error, retry: refresh } = useStatus(index);
  const survey = useAnswer(status?.documents, async (signal) => {
    const [{ documents }, sample] = await Promise.all([
      index.list({ limit: SURVEYED, signal }),
      index.get(SAMPLE_DOCUMENT, { signal }),
    ]);
    return { facetFields: facetFieldsOf(documents), isSample: sample !== undefined };
  });
  if (survey.error) return { failure: { error: survey.error, retry: survey.retry } };
  if (!status || !survey.value) return error ? { failure: { error, retry: refresh } } : {};
  const revision = revisionOf(status);
  return { workspace: { ...navigation, ...survey.value, name, index, status, revision, refresh, labels } };
}
