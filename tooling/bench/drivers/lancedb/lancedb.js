import { connect, Index, MatchQuery, PhraseQuery, rerankers } from '@lancedb/lancedb';

const RRF_K = 60;

export async function open({ folder, stopWords, dimensions, exact }) {
  const database = await connect(folder);
  const fusion = await rerankers.RRFReranker.create(RRF_K);
  let table;

  return {
    async build(documents) {
      const rows = documents.map(({ id, text, vector }) => ({ id, text, ...(vector && { vector: [...vector] }) }));
      table = await database.createTable('documents', rows);
      await table.createIndex('text', { config: Index.fts({ withPosition: true, customStopWords: stopWords }) });
      if (dimensions && !exact) await table.createIndex('vector', { config: Index.hnswSq() });
    },
    async load() {
      table = await database.openTable('documents');
    },
    // Its index is outside the heap, and shares its files with the text.
    bytes: () => 0,
    searcher({ method, limit, phrase }) {
      const Keywords = phrase ? PhraseQuery : MatchQuery;
      // Where there are vectors, the task is to return the documents too.
      const columns = dimensions ? ['id', 'text'] : ['id'];
      return async ({ text, vector }) => {
        let query = table.query();
        if (method !== 'keyword') query = query.nearestTo(vector);
        if (method !== 'vector') query = query.fullTextSearch(new Keywords(text, 'text'));
        if (method === 'hybrid') query = query.rerank(fusion);
        // It logs a warning for each search that does not select its score.
        const score = { keyword: ['_score'], vector: ['_distance'], hybrid: [] }[method];
        const hits = await query
          .select([...columns, ...score])
          .limit(limit)
          .toArray();
        return hits.map(({ id }) => id);
      };
    },
  };
}
