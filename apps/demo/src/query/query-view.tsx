import './welcome.css';
import type { ComponentChildren } from 'preact';
import { counted } from '../format.ts';
import { Link } from '../parts/link.tsx';
import { Empty } from '../parts/states.tsx';
import { useWorkspace } from '../state/workspace.ts';
import { SearchBox } from './search-box.tsx';

/** The search box, and below it `children` once there is something to search for and to search in. */
export function QueryView({ children }: { children: ComponentChildren }) {
  const { place, status } = useWorkspace();
  if (status.documents === 0) {
    return (
      <Empty title="This index is empty">
        <p>Add some files, and they can be searched at once.</p>
        <Link class="button primary" to={{ view: 'documents', page: 1 }}>
          Add documents
        </Link>
      </Empty>
    );
  }
  return (
    <>
      <SearchBox />
      {place.q.trim() ? children : <Welcome />}
    </>
  );
}

function Welcome() {
  const { status, isSample } = useWorkspace();
  return (
    <section class="welcome">
      <h2>Search by keyword and by meaning, at once</h2>
      <p class="quiet">
        {counted(status.documents, 'document is', 'documents are')} ready.{' '}
        {isSample ? 'Pick an example above, or start typing.' : 'Start typing.'}
      </p>
      <ul>
        <li class="card" data-tone="bm25">
          <h3 class="toned">BM25 matches words</h3>
          <p>It finds an exact code or name, and misses an answer that is worded differently.</p>
        </li>
        <li class="card" data-tone="vector">
          <h3 class="toned">Vectors match meaning</h3>
          <p>They find a paraphrase, and mistake one product number for another.</p>
        </li>
        <li class="card">
          <h3 class="toned">Hybrid weighs both</h3>
          <p>It reads each query, decides which to trust, and shows you why.</p>
        </li>
      </ul>
      {isSample && (
        <Link class="button primary" to={{ view: 'compare', q: 'SKU-12345' }}>
          See them side by side
        </Link>
      )}
    </section>
  );
}
