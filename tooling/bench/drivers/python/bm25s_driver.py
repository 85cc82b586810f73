import bm25s
import Stemmer


class Engine:
    batch = 100

    def __init__(self, setup):
        self.analysis = {"stopwords": setup["stopWords"], "stemmer": Stemmer.Stemmer("english"), "show_progress": False}
        # numba compiles on first use, which is no part of indexing or of searching.
        self.build(["warm"])
        self.searcher({"limit": 1})(["warm"])

    def build(self, texts):
        self.index = bm25s.BM25(backend="numba")
        self.index.index(bm25s.tokenize(texts, **self.analysis), show_progress=False)

    def searcher(self, options):
        def search(texts):
            tokens = bm25s.tokenize(texts, return_ids=False, **self.analysis)
            return zip(*self.index.retrieve(tokens, k=options["limit"], n_threads=1, show_progress=False))

        return search

    def ids(self, result):
        rows, scores = result
        return rows[scores > 0].tolist()
