"""DREx's neighbour search on one core, beside FAISS's exact search of the same pairs."""

import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from peers import BIN, Bench, Row, beside, installed, run_json, use_cores

NEIGHBOURS = 40


def search_with_faiss(faiss: Any, folder: Path, dimensions: int) -> float:
    """Returns its seconds, after checking that it finds the same cosines."""
    np = installed("numpy")
    vectors = np.fromfile(folder / "vectors", np.float32).reshape(-1, dimensions)
    pairs = np.fromfile(folder / "pairs", np.uint32).reshape(-1, 2)
    scores = np.fromfile(folder / "scores", np.float32).reshape(-1, NEIGHBOURS)
    queries = vectors[pairs[:, 0]] + vectors[pairs[:, 1]]
    faiss.omp_set_num_threads(1)
    faiss.normalize_L2(queries)
    start = time.perf_counter()
    index = faiss.IndexFlatIP(dimensions)
    index.add(vectors)
    theirs, words = index.search(queries, NEIGHBOURS + 2)
    seconds = time.perf_counter() - start

    theirs[(words == pairs[:, :1]) | (words == pairs[:, 1:])] = -1
    if (difference := np.abs(-np.sort(-theirs)[:, :NEIGHBOURS] - scores).max()) > 2e-6:
        raise SystemExit(f"FAISS's cosines differ from Leaven's by {difference}.")
    return seconds


def rows(bench: Bench) -> Iterator[Row]:
    use_cores(1)
    faiss = installed("faiss")
    for name, corpus, dimensions in (
        ("Tag My News", bench.data / "tmn.tsv", 100),
        ("Tag My News", bench.data / "tmn.tsv", 300),
        ("headlines", bench.corpora()["headlines"], 100),
        ("headlines", bench.corpora()["headlines"], 300),
        ("1,000,000 texts", bench.cut_reference(1_000_000), 100),
    ):
        ours = run_json(BIN / "bench-neighbours", corpus, dimensions, NEIGHBOURS, bench.scratch)
        task = f"DREx's search, {name}: {ours['pairs']:,} pairs, {ours['words']:,} words, {dimensions} dimensions"
        yield beside(task, ours["seconds"], "FAISS", search_with_faiss(faiss, bench.scratch, dimensions) if faiss else None)
