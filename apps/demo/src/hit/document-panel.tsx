import './document-panel.css';
import type { Document, Hit } from '@hybrid/search';
import { Link } from '../parts/link.tsx';
import { Marked } from '../parts/marked.tsx';
import { Panel } from '../parts/panel.tsx';
import { Awaited } from '../parts/states.tsx';
import { useAnswer } from '../state/use-answer.ts';
import { useWorkspace } from '../state/workspace.ts';
import { originOf, shortTitleOf, titleOf } from './naming.ts';
import { RelevantButton } from './relevant-button.tsx';
import { ScorePicture } from './score-picture.tsx';

/** A table may have a million rows. */
const MOST_SIBLINGS = 100;

/** The open document. If it is one of `hits`, its matches are marked and its score is drawn. */
export function DocumentPanel({ hits, onClose }: { hits: readonly Hit[]; onClose(): void }) {
  const { index, place } = useWorkspace();
  const hit = hits.find(({ id }) => id === place.doc);
  const answer = useAnswer(place.doc, async () => {
    const document = hit?.document ?? (await index.get(place.doc));
    if (!document) throw new Error('This document is no longer in the index.');
    return document;
  });
  return (
    <Panel title={answer.value ? titleOf(answer.value) : 'Document'} onClose={onClose}>
      {hit?.explanation && (
        <section class="stack tight">
          <h3>Where its score came from</h3>
          <ScorePicture explanation={hit.explanation} />
        </section>
      )}
      <Awaited answer={answer}>
        {(document) => (
          <>
            <section class="stack tight">
              <div class="row spread">
                <h3>{originOf(document)}</h3>
                <RelevantButton query={place.q} id={document.id} />
              </div>
              <pre>
                <Marked text={document.text} spans={hit?.id === document.id ? hit.highlights?.text : []} />
              </pre>
              <MetadataList document={document} />
            </section>
            {document.source !== undefined && <Siblings source={document.source} />}
          </>
        )}
      </Awaited>
    </Panel>
  );
}

function MetadataList({ document: { id, metadata } }: { document: Document }) {
  return (
    <dl class="metadata small">
      {[['id', id], ...Object.entries(metadata ?? {})].map(([name, value], i) => (
        <div key={i}>
          <dt class="quiet">{name}</dt>
          <dd>{typeof value === 'string' ? value : JSON.stringify(value)}</dd>
        </div>
      ))}
    </dl>
  );
}

function Siblings({ source }: { source: string }) {
  const { index, place } = useWorkspace();
  const { value } = useAnswer(source, () => index.list({ filter: { $source: source }, limit: MOST_SIBLINGS }));
  if (!value || value.documents.length < 2) return null;
  const position = ({ location }: Document): number => location?.line ?? location?.page ?? 0;
  return (
    <nav class="siblings stack tight" aria-label="In the same file">
      <h3>{value.cursor ? `${MOST_SIBLINGS} more in the same file` : 'In the same file'}</h3>
      <div>
        {value.documents
          .toSorted((a, b) => position(a) - position(b))
          .map((document) => (
            <Link key={document.id} class="one-line" to={{ doc: document.id }} current={document.id === place.doc}>
              {shortTitleOf(document)}
            </Link>
          ))}
      </div>
    </nav>
  );
}
