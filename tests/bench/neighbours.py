"""DREx's neighbour search on one core, beside FAISS's exact search of the same pairs."""

import argparse
import tempfile
import time
from pathlib import Path

import faiss
import numpy as np
from peers import BIN, run_json, use_cores

NEIGHBOURS = 40


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("vectors", type=Path)
    args = parser.parse_args()
    use_cores(1)
    faiss.omp_set_num_threads(1)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        ours = run_json(BIN / "bench-neighbours", args.corpus, args.vectors, NEIGHBOURS, folder)
        vectors = np.fromfile(folder / "vectors", np.float32).reshape(-1, ours["dimensions"])
        pairs = np.fromfile(folder / "pairs", np.uint32).reshape(-1, 2)
        scores = np.fromfile(folder / "scores", np.float32).reshape(-1, NEIGHBOURS)

    queries = vectors[pairs[:, 0]] + vectors[pairs[:, 1]]
    faiss.normalize_L2(queries)
    start = time.perf_counter()
    index = faiss.IndexFlatIP(vectors.shape[1])
    index.add(vectors)
    theirs, words = index.search(queries, NEIGHBOURS + 2)
    seconds = time.perf_counter() - start

    theirs[(words == pairs[:, :1]) | (words == pairs[:, 1:])] = -1
    difference = np.abs(-np.sort(-theirs)[:, :NEIGHBOURS] - scores).max()
    print(f"{len(pairs)} pairs, {len(vectors)} words, {vectors.shape[1]} dimensions: FAISS {seconds:.2f} s,",
          f"Leaven {ours['seconds']:.2f} s: {seconds / ours['seconds']:.1f}x; cosines differ by at most {difference:.1e}")


if __name__ == "__main__":
    main()
