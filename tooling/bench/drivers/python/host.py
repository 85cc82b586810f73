"""The host of the Python peers: `host.py MODULE`. The commands are described in src/host/protocol.ts."""
import importlib
import itertools
import json
import os
import sys
import time

for pool in ("OMP", "OPENBLAS", "NUMBA"):
    os.environ[f"{pool}_NUM_THREADS"] = "1"

import numpy as np


def read_rows(source):
    """A list of texts, or else a matrix of vectors."""
    count = source["count"]
    if "texts" in source:
        with open(source["texts"], encoding="utf-8") as lines:
            return [json.loads(line)["text"] for line in itertools.islice(lines, count)]
    vectors = source["vectors"]
    return np.fromfile(vectors["path"], np.float32, count * vectors["dimensions"]).reshape(count, -1)


class Host:
    def open(self, setup):
        self.now = time.process_time if setup.get("cpuClock") else time.perf_counter
        self.engine = importlib.import_module(sys.argv[1]).Engine(setup)

    def build(self, source):
        documents = read_rows(source)
        start = self.now()
        self.engine.build(documents)
        return {"seconds": self.now() - start, "bytes": getattr(self.engine, "bytes", None)}

    def save(self):
        self.engine.save()

    def load(self):
        self.engine.load()

    def ask(self, source, options):
        queries = read_rows(source)
        self.search = self.engine.searcher(options)
        # An engine that is made for batches is given them, which spares it Python's cost for each call.
        size = getattr(self.engine, "batch", None)
        self.calls = [queries[at : at + size] for at in range(0, len(queries), size)] if size else list(queries)
        self.keep = list.extend if size else list.append

    def run_pass(self, seconds):
        self.found = []
        deadline = time.perf_counter() + seconds
        start = self.now()
        for call in self.calls:
            self.keep(self.found, self.search(call))
            if time.perf_counter() > deadline:
                break
        return {"count": len(self.found), "seconds": self.now() - start}

    def hits(self):
        return [self.engine.ids(result) for result in self.found]


host = Host()
for line in sys.stdin:
    command, *values = json.loads(line)
    print(json.dumps(getattr(host, "run_pass" if command == "pass" else command)(*values)), flush=True)
