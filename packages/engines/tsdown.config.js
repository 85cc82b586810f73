import { nodeOnly } from '@hybrid/config/tsdown';

export default nodeOnly({
  entry: {
    index: 'src/index.ts',
    chroma: 'src/chroma/index.ts',
    elasticsearch: 'src/elasticsearch/index.ts',
    opensearch: 'src/opensearch/index.ts',
    weaviate: 'src/weaviate/index.ts',
  },
});
