"""`make_vectors.py PASSAGES KIND COUNT QUERIES LIMIT FOLDER`: a set of vectors, queries for it, and their true hits.

Every kind starts from the real vectors of the passages. docs/benchmarks.md describes each.
"""
import json
import sys

import numpy as np

# A variation has a cosine of about 0.7 with its origin, much as a passage has with its nearest neighbour.
VARIATION = 0.75
COPIES = 20
# Two copies have a cosine of 0.99.
COPY_NOISE = 0.1
# Unrelated vectors get a cosine of about 0.8, as e5's have.
SHARED_DIRECTION = 2
WIDE_DIMENSIONS = 1536
# Scores this close are a tie in 32-bit floats. The passages include duplicates.
TIE = 1e-6

passages, kind, *numbers, folder = sys.argv[1:]
count, query_count, limit = map(int, numbers)
random = np.random.default_rng(1)


def unit(rows):
    rows /= np.linalg.norm(rows, axis=-1, keepdims=True)
    return rows


def read(part):
    return unit(np.fromfile(f"{passages}/{part}.i8", np.int8).reshape(-1, 384).astype(np.float32))


def normal(*shape):
    return random.standard_normal(shape, np.float32)


def variations(origins, total):
    """The difference of two real vectors has the model's own spread, which plain noise would not."""
    a, b, c = random.integers(len(origins), size=(3, total))
    rows = origins[b]
    rows -= origins[c]
    rows *= VARIATION
    rows += origins[a]
    return unit(rows)


real = read("corpus")[: count // COPIES if kind == "duplicates" else count]
if kind == "duplicates":
    corpus = random.permutation(np.repeat(real, COPIES, axis=0))
    corpus = unit(corpus + COPY_NOISE * unit(normal(*corpus.shape)))
else:
    corpus = np.concatenate([real, variations(real, count - len(real))])
sets = {"corpus": corpus, "outside": read("queries")[:query_count], "inside": variations(real, query_count)}

if kind == "narrow":
    direction = SHARED_DIRECTION * unit(normal(real.shape[1]))
    sets = {name: unit(rows + direction) for name, rows in sets.items()}
if kind == "wide":
    # Without the tanh, the rows would fill only 384 of their dimensions.
    projection = normal(real.shape[1], WIDE_DIMENSIONS)
    sets = {name: unit(np.tanh(rows @ projection)) for name, rows in sets.items()}

for name, rows in sets.items():
    rows.tofile(f"{folder}/{name}.f32")
for name in ("outside", "inside"):
    scores = sets[name] @ sets["corpus"].T
    truth = [np.flatnonzero(row >= np.partition(row, -limit)[-limit] - TIE).astype(str).tolist() for row in scores]
    with open(f"{folder}/{name}.json", "w") as file:
        json.dump(truth, file)
