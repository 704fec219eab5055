"""The default job from file to exports on two cores, beside MALLET's 1,000 sweeps of the unexpanded text."""

import os
import shutil
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path

import mallet
from peers import BIN, Bench, Row, beside, write_tokens


def measure(corpus: Path, topics: int, out: Path) -> tuple[float, float]:
    """The seconds and the peak gigabytes of the median of three processes."""
    runs = []
    for _ in range(3):
        start = time.perf_counter()
        command = [str(part) for part in (BIN / "leaven-cli", "fit", corpus, "--topics", topics, "--out", out)]
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        if status != 0:
            raise SystemExit(f"{' '.join(command)} failed.")
        runs.append((time.perf_counter() - start, usage.ru_maxrss * 1024 / 1e9))
        shutil.rmtree(out)
    return sorted(runs)[1]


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
