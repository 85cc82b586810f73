import java.io.IOException;
import java.nio.file.Path;
import java.util.*;
import org.apache.lucene.analysis.*;
import org.apache.lucene.analysis.cjk.CJKAnalyzer;
import org.apache.lucene.analysis.en.EnglishAnalyzer;
import org.apache.lucene.document.*;
import org.apache.lucene.facet.*;
import org.apache.lucene.index.*;
import org.apache.lucene.search.*;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.similarities.BM25Similarity;
import org.apache.lucene.store.*;
import org.apache.lucene.util.QueryBuilder;

/** Lucene at its quickest: one segment, no stored fields, no count of all hits, and no commit. */
class Engine {
  /** Hybrid's k1 and b, so that both look for the same hits. */
  static final BM25Similarity BM25 = new BM25Similarity(1.5f, 0.75f);
  static final int BUFFER_MEGABYTES = 1024;

  final boolean hasMetadata;
  final Analyzer analyzer;
  final QueryBuilder builder;
  final IndexWriter writer;
  /** It holds which documents pass a filter, and never a search's hits. */
  final QueryCache filterCache = new LRUQueryCache(1000, 32 << 20);
  DirectoryReader reader;
  IndexSearcher searcher;
  StringDocValuesReaderState categories;

  Engine(Host.Setup setup) throws IOException {
    hasMetadata = setup.metadata();
    analyzer = setup.chinese() ? new CJKAnalyzer() : new EnglishAnalyzer(new CharArraySet(setup.stopWords(), true));
    builder = new QueryBuilder(analyzer);
    var config = new IndexWriterConfig(analyzer).setSimilarity(BM25).setRAMBufferSizeMB(BUFFER_MEGABYTES);
    // Small new segments stay in memory, which makes a search after an update quicker.
    writer = new IndexWriter(new NRTCachingDirectory(new MMapDirectory(Path.of(setup.folder())), 1, 64), config);
  }

  void build(List<Host.Row> rows) throws IOException {
    for (var row : rows) writer.addDocument(fields(row));
    writer.forceMerge(1);
    use(DirectoryReader.open(writer));
    if (hasMetadata) categories = new StringDocValuesReaderState(reader, "category");
  }

  void replace(Host.Row row) throws IOException {
    writer.updateDocument(new Term("id", row.id()), fields(row));
    try (var old = reader) {
      use(DirectoryReader.openIfChanged(old));
    }
  }

  long bytes() throws IOException {
    long bytes = 0;
    for (var name : writer.getDirectory().listAll()) bytes += writer.getDirectory().fileLength(name);
    return bytes;
  }

  TopDocs search(String text, Host.Options options) throws IOException {
    var query = parse(text, options);
    if (options.priceBelow() > 0) {
      var filter = IntField.newRangeQuery("price", 0, options.priceBelow() - 1);
      query = new BooleanQuery.Builder().add(query, Occur.MUST).add(filter, Occur.FILTER).build();
    }
    if (!options.facets()) return searcher.search(query, new TopScoreDocCollectorManager(options.limit(), options.limit()));
    var result = FacetsCollectorManager.search(searcher, query, options.limit(), new FacetsCollectorManager());
    new StringValueFacetCounts(categories, result.facetsCollector()).getTopChildren(10, "category");
    return result.topDocs();
  }

  private Query parse(String text, Host.Options options) {
    if (options.phrase()) return orNothing(builder.createPhraseQuery("text", text));
    if (!options.prefix() && !options.typo()) return orNothing(builder.createBooleanQuery("text", text));
    int cut = text.lastIndexOf(' ') + 1;
    var last = new Term("text", text.substring(cut));
    return new BooleanQuery.Builder()
        .add(orNothing(builder.createBooleanQuery("text", text.substring(0, cut))), Occur.SHOULD)
        .add(options.prefix() ? new PrefixQuery(last) : new FuzzyQuery(last, 1), Occur.SHOULD)
        .build();
  }

  private static Query orNothing(Query query) {
    return query == null ? new MatchNoDocsQuery() : query;
  }

  private List<Field> fields(Host.Row row) {
    var text = new TextField("text", row.text(), Field.Store.NO);
    if (!hasMetadata) return List.of(text);
    return List.of(
        text,
        new StringField("id", row.id(), Field.Store.NO),
        new IntField("price", row.metadata().price(), Field.Store.NO),
        new KeywordField("category", row.metadata().category(), Field.Store.NO));
  }

  private void use(DirectoryReader opened) {
    reader = opened;
    searcher = new IndexSearcher(reader);
    searcher.setSimilarity(BM25);
    searcher.setQueryCache(filterCache);
  }
}
