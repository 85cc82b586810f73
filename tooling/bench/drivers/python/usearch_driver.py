import os

import numpy as np
from usearch.index import Index, search

# The same graph as hnswlib's.
LINKS = 16
BUILD_EFFORT = 200


class Engine:
    def __init__(self, setup):
        self.exact = setup.get("exact")
        self.file = os.path.join(setup["folder"], "graph")
        self.index = Index(
            ndim=setup["dimensions"], metric="ip", dtype="f32", connectivity=LINKS, expansion_add=BUILD_EFFORT
        )

    def build(self, vectors):
        self.vectors = vectors
        if not self.exact:
            self.index.add(np.arange(len(vectors)), vectors, threads=1)

    def save(self):
        self.index.save(self.file)

    def load(self):
        self.index.load(self.file)

    def searcher(self, options):
        limit = options["limit"]
        if self.exact:
            return lambda vector: search(self.vectors, vector, limit, self.index.metric_kind, exact=True, threads=1)
        self.index.expansion_search = options["effort"]
        return lambda vector: self.index.search(vector, limit, threads=1)

    def ids(self, result):
        return result.keys.tolist()
