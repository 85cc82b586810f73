from tantivy import Document, Filter, Index, Occur, Query, SchemaBuilder, TextAnalyzerBuilder, Tokenizer

# Enough for a million documents to make one segment.
WRITER_BYTES = 2_000_000_000


class Engine:
    def __init__(self, setup):
        builder = TextAnalyzerBuilder(Tokenizer.simple())
        for step in (Filter.lowercase(), Filter.custom_stopword(setup["stopWords"]), Filter.stemmer("english")):
            builder = builder.filter(step)
        self.analyzer = builder.build()
        self.schema = SchemaBuilder().add_text_field("text", tokenizer_name="english").build()
        self.index = Index(self.schema)
        self.index.register_tokenizer("english", self.analyzer)

    def build(self, texts):
        writer = self.index.writer(WRITER_BYTES, 1)
        for text in texts:
            writer.add_document(Document(text=text))
        writer.commit()
        self.index.reload()

    def searcher(self, options):
        searcher = self.index.searcher()
        assert searcher.num_segments == 1, "document numbers are row numbers only within one segment"

        def parse(text):
            if options.get("phrase"):
                return self.index.parse_query(f'"{text}"', ["text"])
            terms = (Query.term_query(self.schema, "text", term, "freq") for term in self.analyzer.analyze(text))
            return Query.boolean_query([(Occur.Should, term) for term in terms])

        return lambda text: searcher.search(parse(text), options["limit"], count=False)

    def ids(self, result):
        return [address.doc for _, address in result.hits]
