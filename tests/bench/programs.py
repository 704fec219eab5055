"""The benchmark programs that have no peer. Each prints lines of name, value and unit."""

import os
from collections.abc import Iterator

from peers import BIN, Bench, Row, run


def rounded(value: str) -> float:
    """To three significant digits."""
    return float(f"{float(value):.3g}")


def figures(*command: object) -> dict[str, str]:
    lines = (line.split("\t") for line in run(*command).splitlines())
    return {name: f"{rounded(value):g} {unit}" for name, value, unit in lines}


def by_size(bench: Bench, *command: object) -> Iterator[Row]:
    """One row a figure, with its value on Snippets, on headlines and on a million texts."""
    inputs = [(corpus, 20) for corpus in bench.corpora().values()] + [(bench.cut_reference(1_000_000), 50)]
    results = [figures(*command, corpus, topics) for corpus, topics in inputs]
    for name in results[0]:
        yield Row(name[0].upper() + name[1:], " / ".join(result.get(name, "–") for result in results))


def output_rows(bench: Bench) -> Iterator[Row]:
    yield from by_size(bench, BIN / "bench-reading")
    yield from by_size(bench, BIN / "bench-outputs")


def window_rows(bench: Bench) -> Iterator[Row]:
    display = () if "DISPLAY" in os.environ else ("xvfb-run", "--auto-servernum", "--server-args=-screen 0 1920x1080x24")
    yield from by_size(bench, *display, BIN / "bench-window")
    for name, value in figures(*display, BIN / "bench-window_stop", bench.corpora()["headlines"]).items():
        yield Row(f"{name[0].upper()}{name[1:]}, headlines", value)


def kernel_rows(_: Bench) -> Iterator[Row]:
    for line in run(BIN / "bench-kernels").splitlines():
        name, rate, limit, unit = line.split("\t")
        yield Row(name, f"{float(rate):.3g}", f"Limit: {float(limit):.3g} {unit}", float(rate) / float(limit))
