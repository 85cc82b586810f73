import type { Hit } from '@hybrid/search';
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
      {snippet && (
        <p class="snippet">
          {document.text.slice(0, snippet.start).trim() && '… '}
          <Marked text={snippet.text} spans={snippet.highlights} offset={snippet.start} />
          {document.text.slice(snippet.end).trim() && ' …'}
        </p>
      )}
      <div class="hit-foot small quiet">
        <span class="one-line">{originOf(document)}</span>
        <ScoreBar explanation={explanation} best={best} />
        <span>
          <span class="unseen">Score </span>
          {figure(score)}
        </span>
        <RelevantButton query={query} id={id} />
      </div>
    </li>
  );
}
