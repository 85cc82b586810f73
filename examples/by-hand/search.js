// Hybrid search from its parts: two indexes, a router and a fusion. Try: node search.js "your query"
import { Bm25Index } from '@hybrid/bm25';
import { blend } from '@hybrid/fusion';
import { localEmbedder } from '@hybrid/models';
import { route } from '@hybrid/router';
import { VectorIndex } from '@hybrid/vectors';

const documents = [
  { id: 'refunds', text: 'Refunds are paid to your card within five days of a return.' },
  { id: 'delivery', text: 'Standard delivery takes three to five working days.' },
  { id: 'small-tent', text: 'SKU-12345 is a tent for two people.' },
  { id: 'large-tent', text: 'SKU-12354 is a tent for three people.' },
  { id: 'bad-gateway', text: 'Error code 502 means that the payment provider sent an invalid reply.' },
];

const keywords = new Bm25Index();
keywords.upsert(documents);

const embedder = localEmbedder();
const embeddings = await embedder.embedDocuments(documents.map(({ text }) => text));
const vectors = new VectorIndex({ dimensions: embeddings[0].length });
vectors.upsert(documents.map(({ id }, i) => ({ id, vector: embeddings[i] })));

const queries = process.argv.length > 2 ? process.argv.slice(2) : ['SKU-12345', 'How do I get my money back?'];
for (const query of queries) {
  const { strategy, weights, reason } = route(query);
  const lists = [keywords.search(query), vectors.search(await embedder.embedQuery(query))];
  console.log(`${query}\n  ${strategy}: ${reason}`);
  for (const { id, score, shares } of blend(lists, { weights }).slice(0, 3)) {
    console.log(`  ${id} ${score.toFixed(2)} = keywords ${shares[0].toFixed(2)} + meaning ${shares[1].toFixed(2)}`);
  }
}
