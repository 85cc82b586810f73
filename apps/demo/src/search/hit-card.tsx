import type { Document, Hit, Passage } from '@hybrid/search';
import { figure } from '../format.ts';
import { originOf, titleOf } from '../hit/naming.ts';
import { RelevantButton } from '../hit/relevant-button.tsx';
import { ScoreBar } from '../hit/score-picture.tsx';
import { Link } from '../parts/link.tsx';
import { Marked } from '../parts/marked.tsx';

export function HitCard({ query, hit, best }: { query: string; hit: Hit; best: number }) {
  const { id, score, document, highlights, snippet, explanation } = hit;
  return (
    <li>
      <h2>
        <Link to={{ doc: id }}>
          <Marked text={titleOf(document)} spans={highlights?.title} />
        </Link>
      </h2>
      {snippet && <Snippet document={document} snippet={snippet} />}
      <div class="hit-foot small quiet">
        <span class="one-line">{originOf(document)}</span>
        <ScoreBar explanation={explanation} best={best} />
        <span>
          <span class="unseen">Score </span>
          {figure(score, best)}
        </span>
        <RelevantButton query={query} id={id} />
      </div>
    </li>
  );
}

function Snippet({ document: { text, location }, snippet }: { document: Document; snippet: Passage }) {
  // A section opens with its heading, which the title has just shown.
  const [firstLine = ''] = text.split('\n', 1);
  const heading = location?.headings?.at(-1);
  const body = heading && firstLine.replace(/^#+ |`/g, '') === heading ? firstLine.length : 0;
  const start = body < snippet.end ? Math.max(snippet.start, body) : snippet.start;
  return (
    <p class="snippet">
      {text.slice(body, start).trim() && '… '}
      <Marked text={text.slice(start, snippet.end)} spans={snippet.highlights} offset={start} />
      {text.slice(snippet.end).trim() && ' …'}
    </p>
  );
}
