"""The default job from file to exports on two cores, beside MALLET's 1,000 sweeps of the unexpanded text."""

import multiprocessing
import resource
import shutil
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import mallet
from peers import BIN, Bench, Row, beside, run, write_tokens


def time_fits(corpus: Path, topics: int, out: Path) -> tuple[float, float]:
    seconds = []
    for _ in range(3):
        start = time.perf_counter()
        run(BIN / "leaven-cli", "fit", corpus, "--topics", topics, "--out", out)
        seconds.append(time.perf_counter() - start)
        shutil.rmtree(out)
    return sorted(seconds)[1], resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * 1024 / 1e9


def measure(corpus: Path, topics: int, out: Path) -> tuple[float, float]:
    """The median seconds and the peak gigabytes of three fits."""
    # A child's peak starts from its parent's, so the parent is a new, small process.
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(time_fits, corpus, topics, out).result()


def rows(bench: Bench) -> Iterator[Row]:
    measured = []
    for name, corpus, topics, sweeps in (
        ("Snippets", bench.corpora()["Snippets"], 20, 1000),
        ("100,000 texts", bench.cut_reference(100_000), 50, 1000),
        ("1,000,000 texts", bench.cut_reference(1_000_000), 50, 100),
    ):
        seconds, memory = measure(corpus, topics, bench.scratch / "default")
        measured.append((seconds, memory))
        theirs = None
        if mallet.is_installed():
            tokens = write_tokens(corpus, bench.scratch / f"default-{corpus.stem}.txt", "--expand", "none")
            theirs, _ = mallet.train(tokens, topics, sweeps, 2)
        yield beside(f"Default job, {name}, K={topics}", seconds, f"MALLET, {sweeps:,} sweeps", theirs, f", {memory:.2f} GB")
    small, large = measured[1:]
    yield Row("Growth from 100,000 to 1,000,000", f"{large[0] / small[0]:.1f}× the time, {large[1] / small[1]:.1f}× the memory")
