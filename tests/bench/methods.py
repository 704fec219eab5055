"""Each expansion and each model through the command line: on two threads, on one, and as two processes."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import fmean

from peers import Bench, Row, fit

EXPANSIONS = ("auto", "cofe", "drex", "hybrid", "ste", "blend")
MODELS = (("auto", "auto"), ("lda", "drex"), *((model, "none") for model in ("btm", "dmm", "lflda", "satm", "nmf")))


def measure(task: str, stage: str, corpus: Path, scratch: Path, *options: object) -> Row:
    def seconds(threads: int, process: int = 0) -> float:
        record = fit(corpus, scratch / f"method-{process}", "--topics", 20, "--threads", threads, *options)
        return float(record["seconds"][stage])

    # Another guest can only slow a virtual core, so the fastest of several rounds varies least.
    with ThreadPoolExecutor() as pool:
        rounds = [(seconds(1), seconds(2), fmean(pool.map(seconds, (1, 1), (0, 1)))) for _ in range(3)]
    one, two, together = (min(times) for times in zip(*rounds, strict=True))
    return Row(task, f"{two:.3g} s", f"One thread: {one:.3g} s; two processes gain {2 * one / together:.2f}×", one / two)


def rows(bench: Bench) -> Iterator[Row]:
    for name, corpus in bench.corpora().items():
        for expansion in EXPANSIONS:
            options = ("--expand", expansion, "--model", "dmm", "--iterations", 1)
            yield measure(f"Expand `{expansion}`, {name}", "expand", corpus, bench.scratch, *options)
        for model, expansion in MODELS:
            options = ("--expand", expansion, "--model", model, "--iterations", 40 if model == "satm" else 200)
            yield measure(f"Fit `{model}` after `{expansion}`, {name}", "fit", corpus, bench.scratch, *options)
