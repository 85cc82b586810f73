import { blend } from '@hybrid/fusion';
import { route } from '@hybrid/router';

const CANDIDATES = 100;

const asVector = (vector) => JSON.stringify(Array.from(vector));

export async function createTable(db) {
  await db.query(`
    CREATE EXTENSION IF NOT EXISTS vector;
    CREATE TABLE documents (
      id text PRIMARY KEY,
      body text NOT NULL,
      embedding vector(384) NOT NULL,
      words tsvector GENERATED ALWAYS AS (to_tsvector('english', body)) STORED
    );
    CREATE INDEX ON documents USING gin (words);
    CREATE INDEX ON documents USING hnsw (embedding vector_cosine_ops);`);
}

export async function add(db, embedder, documents) {
  const vectors = await embedder.embedDocuments(documents.map(({ text }) => text));
  await db.query(
    `INSERT INTO documents (id, body, embedding) SELECT * FROM unnest($1::text[], $2::text[], $3::vector[])
     ON CONFLICT (id) DO UPDATE SET body = excluded.body, embedding = excluded.embedding`,
    [documents.map(({ id }) => id), documents.map(({ text }) => text), vectors.map(asVector)],
  );
}

export async function search(db, embedder, query, limit = 10) {
  const { weights, identifiers, reason } = route(query);
  const spellings = identifiers.filter(({ guaranteed }) => guaranteed).flatMap((found) => found.spellings);
  const rows = async (sql, ...values) => (await db.query(`${sql} LIMIT ${CANDIDATES}`, values)).rows;

  // PostgreSQL's own parsers ask for every word, and a hit here needs only one.
  const keywordHits = await rows(
    `SELECT id, ts_rank(words, query, 1) AS score
     FROM documents, CAST(replace(plainto_tsquery('english', $1)::text, ' & ', ' | ') AS tsquery) AS query
     WHERE words @@ query ORDER BY score DESC`,
    query,
  );
  // The index returns at most `hnsw.ef_search` rows, which is 40 unless the connection sets it.
  const vectorHits = await rows(
    'SELECT id, 1 - (embedding <=> $1) AS score FROM documents ORDER BY embedding <=> $1',
    asVector(await embedder.embedQuery(query)),
  );
  const holders = await rows(
    `SELECT DISTINCT id FROM documents, unnest($1::text[]) AS spelling
     WHERE words @@ phraseto_tsquery('english', spelling)`,
    spellings,
  );

  const hits = blend([keywordHits, vectorHits], { weights, pinned: holders.map(({ id }) => id) });
  return { hits: hits.slice(0, limit).map(({ id, score }) => ({ id, score })), reason };
}
