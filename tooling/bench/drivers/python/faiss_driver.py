import os

import faiss

# Faiss asks for at least 39 rows for each of the 1,024 clusters.
TRAINING_ROWS = 40_000


class Engine:
    """FastScan over codes of 4 bits for every 4 dimensions, then rescoring. `variant` may put clusters in front."""

    def __init__(self, setup):
        dimensions = setup["dimensions"]
        self.clusters = setup.get("variant", "")
        self.file = os.path.join(setup["folder"], "index")
        factory = "Flat" if setup.get("exact") else f"{self.clusters}PQ{dimensions // 4}x4fs,RFlat"
        self.index = faiss.index_factory(dimensions, factory, faiss.METRIC_INNER_PRODUCT)

    def build(self, vectors):
        self.index.train(vectors[:: max(1, len(vectors) // TRAINING_ROWS)])
        self.index.add(vectors)

    def save(self):
        faiss.write_index(self.index, self.file)

    def load(self):
        self.index = faiss.read_index(self.file)

    def searcher(self, options):
        limit = options["limit"]
        if "effort" in options:
            self.index.k_factor = options["effort"] / limit
            if self.clusters:
                faiss.extract_index_ivf(self.index).nprobe = options["effort"] // 2
        return lambda vector: self.index.search(vector[None], limit)

    def ids(self, result):
        return result[1][0].tolist()
