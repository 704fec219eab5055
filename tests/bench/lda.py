"""LDA on one core: the time to come within 0.02 of the log-likelihood of the faster peer's 200th sweep."""

import itertools
import math
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

import mallet
from peers import BIN, Bench, Row, beside, installed, run_json, use_cores, write_tokens

ALPHA, BETA, SWEEPS, TOLERANCE = 0.1, 0.01, 200, 0.02


class Result(NamedTuple):
    seconds: float
    likelihood: float
    peer: str


def train_tomotopy(tokens: Path, topics: int, to_beat: float) -> Result | None:
    """None if it is not installed, or if the steady pace of its first sweeps is far from beating `to_beat`."""
    if (tomotopy := installed("tomotopy")) is None:
        return None
    model = tomotopy.LDAModel(k=topics, alpha=ALPHA, eta=BETA, seed=1)
    model.optim_interval = 0
    for line in tokens.read_text("utf-8").splitlines():
        model.add_doc(line.split())
    model.train(0, workers=1)
    probe = SWEEPS // 20
    start = time.perf_counter()
    model.train(probe, workers=1)
    if (time.perf_counter() - start) / probe * SWEEPS > 1.4 * to_beat:
        return None
    model.train(SWEEPS - probe, workers=1)
    return Result(time.perf_counter() - start, model.ll_per_word, "tomotopy")


def train_faster_peer(tokens: Path, topics: int) -> Result | None:
    results = []
    if mallet.is_installed():
        options = ("--alpha", ALPHA * topics, "--beta", BETA, "--random-seed", 1)
        results.append(Result(*mallet.train(tokens, topics, SWEEPS, 1, *options), "MALLET"))
    if other := train_tomotopy(tokens, topics, results[0].seconds if results else math.inf):
        results.append(other)
    return min(results, default=None)


def reach(task: str, tokens: Path, topics: int, peer: Result, *options: object) -> Row:
    seeds = (1, 2, 3) if topics < 500 else (1,)
    runs = [run_json(BIN / "bench-lda", tokens, topics, peer.likelihood - TOLERANCE, seed, *options) for seed in seeds]
    name = f"{peer.peer}, to {peer.likelihood:.3f}"
    if any(run["sweeps"] == 0 for run in runs):
        return Row(task, "not reached", f"{name}: {peer.seconds:.3g} s")
    sweeps = fmean(run["sweeps"] for run in runs)
    return beside(task, fmean(run["seconds"] for run in runs), name, peer.seconds, f", {sweeps:.0f} sweeps")


def rows(bench: Bench) -> Iterator[Row]:
    use_cores(1)
    for (name, corpus), scale in itertools.product(bench.corpora().items(), (1, 7)):
        tokens = write_tokens(corpus, bench.scratch / f"lda-{name}-{scale}.txt", "--expand", "drex", "--scale", scale)
        for topics in (20, 100, 500):
            task = f"LDA, {name}, S={scale}, K={topics}"
            if (peer := train_faster_peer(tokens, topics)) is None:
                yield Row(task, "has no target", "neither MALLET nor tomotopy is installed")
                continue
            yield reach(task, tokens, topics, peer)
            if (scale, topics) == (7, 20):
                yield reach(f"{task}, AVX2 only", tokens, topics, peer, "avx2")
