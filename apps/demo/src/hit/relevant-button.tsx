import { Icon } from '../parts/icon.tsx';
import { useWorkspace } from '../state/workspace.ts';

/** Labels a document as an answer to `query`, for the Evaluate view. */
export function RelevantButton({ query, id }: { query: string; id: string }) {
  const { labels } = useWorkspace();
  const marked = labels.has(query, id);
  return (
    <button type="button" class="button plain" aria-pressed={marked} onClick={() => labels.toggle(query, id)}>
      <Icon name={marked ? 'check' : 'plus'} /> Mark relevant
    </button>
  );
}
