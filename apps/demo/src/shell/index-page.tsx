import type { RemoteIndex } from '@hybrid/client';
import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import { CompareView } from '../compare/compare-view.tsx';
import { DocumentsView } from '../documents/documents-view.tsx';
import { EvaluateView } from '../evaluate/evaluate-view.tsx';
import { counted } from '../format.ts';
import { Link } from '../parts/link.tsx';
import { Failure, Loading } from '../parts/states.tsx';
import { SearchView } from '../search/search-view.tsx';
import type { View } from '../state/place.ts';
import { useIndex } from '../state/use-index.ts';
import type { Navigation } from '../state/use-place.ts';
import { WorkspaceContext } from '../state/workspace.ts';
import { EmbeddingBar } from './embedding-bar.tsx';
import { Frame } from './frame.tsx';

const VIEWS = {
  search: { title: 'Search', Content: SearchView },
  compare: { title: 'Compare', Content: CompareView },
  documents: { title: 'Your documents', Content: DocumentsView },
  evaluate: { title: 'Evaluate', Content: EvaluateView },
};

const CREDIT = "The sample is an imaginary shop's help centre, and Fastify's documentation (MIT, © The Fastify team).";

interface Props {
  name: string;
  index: RemoteIndex;
  navigation: Navigation;
  tools: ComponentChildren;
}

export function IndexPage({ name, index, navigation, tools }: Props) {
  const { workspace, failure } = useIndex(name, index, navigation);
  const { view, q } = navigation.place;
  const { title, Content } = VIEWS[view];
  useEffect(() => {
    document.title = [q, title, 'Hybrid'].filter(Boolean).join(' · ');
  }, [q, title]);

  if (!workspace) return <Frame>{failure ? <Failure {...failure} /> : <Loading />}</Frame>;
  const header = (
    <>
      <nav class="tabs" aria-label="Views">
        {(Object.keys(VIEWS) as View[]).map((each) => (
          <Link key={each} to={{ view: each, page: 1, method: 'auto' }} current={each === view}>
            {VIEWS[each].title}
          </Link>
        ))}
      </nav>
      <div class="tools row small quiet">
        {counted(workspace.status.documents, 'document')}
        {tools}
      </div>
    </>
  );
  return (
    <WorkspaceContext.Provider value={workspace}>
      <Frame header={header} footer={workspace.isSample && CREDIT}>
        <EmbeddingBar />
        <Content />
      </Frame>
    </WorkspaceContext.Provider>
  );
}
