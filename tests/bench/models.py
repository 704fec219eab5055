"""Leaven's other models beside their peers, on one core and the same tokens of Snippets.

A sampler starts with an eighth of the peer's sweeps and doubles them; it has reached the peer once the mean
NMI of three seeds is at most 0.01 below the peer's.
NMF's is the time to the residual that scikit-learn stops at, within 0.001%.
"""

import csv
import math
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import fmean
from typing import Any

import model_peers
from model_peers import Fit, Task
from peers import BIN, Bench, Row, beside, fit, installed, run, use_cores

SEEDS = (1, 2, 3)


def fit_leaven(task: Task, seed: int, *options: object) -> tuple[Fit, Any]:
    out = task.tokens.parent / "leaven"
    record = fit(task.tokens, out, "--pretokenized", "--topics", task.topics, "--iterations", task.sweeps,
                 "--alpha", task.alpha, "--beta", task.beta, "--seed", seed, "--threads", 1, *options)
    with (out / "documents.csv").open(encoding="utf-8-sig", newline="") as file:
        topics = [int(row["topic"]) for row in csv.DictReader(file)]
    return Fit(record["seconds"]["expand"] + record["seconds"]["fit"], topics), record


def compare_sampler(name: str, peer: str, train: Callable[[Task], Fit], task: Task, labels: list[str],
                    *options: object) -> Row:
    def nmi(result: Fit) -> float:
        return float(installed("sklearn.metrics").normalized_mutual_info_score(labels, result.main_topics))

    def ours(sweeps: int) -> tuple[float, float]:
        fits = [fit_leaven(replace(task, sweeps=sweeps), seed, *options)[0] for seed in SEEDS]
        return fmean(each.seconds for each in fits), fmean(map(nmi, fits))

    theirs = train(task)
    name, peer = f"{name}, K={task.topics}", f"{peer}, {task.sweeps} sweeps, NMI {nmi(theirs):.3f}"
    at_equal = f"{theirs.seconds / ours(task.sweeps)[0]:.3g}× at equal sweeps"
    for sweeps in (math.ceil(task.sweeps * factor) for factor in (0.125, 0.25, 0.5, 1, 2, 4, 8)):
        seconds, quality = ours(sweeps)
        if quality >= nmi(theirs) - 0.01:
            return beside(name, seconds, peer, theirs.seconds, f", {sweeps} sweeps, NMI {quality:.3f}; {at_equal}")
    return Row(name, f"not reached; {at_equal}", peer)


def compare_nmf(task: Task) -> Row:
    vectorizer = installed("sklearn.feature_extraction.text").TfidfVectorizer(analyzer=str.split)
    matrix = vectorizer.fit_transform(task.tokens.read_text("utf-8").splitlines())
    model = installed("sklearn.decomposition").NMF(task.topics, random_state=1)
    start = time.perf_counter()
    model.fit(matrix)
    theirs = time.perf_counter() - start
    name, peer = f"NMF, K={task.topics}", f"scikit-learn, {model.n_iter_} sweeps"
    for sweeps in (5, 10, 20, 40, 80, 200):
        fits = [fit_leaven(replace(task, sweeps=sweeps), seed, "--model", "nmf") for seed in SEEDS]
        residual = fmean(math.sqrt(matrix.shape[0] * (1 - record["objective"]["value"])) for _, record in fits)
        if residual <= model.reconstruction_err_ * 1.00001:
            return beside(name, fmean(each.seconds for each, _ in fits), peer, theirs, f", {sweeps} sweeps")
    return Row(name, "not reached", peer)


def write_rows(rows: list[tuple[str, list[str]]], out: Path) -> list[str]:
    """Writes the rows that have tokens, and returns their labels."""
    out.write_text("".join(" ".join(words) + "\n" for _, words in rows if words), "utf-8")
    return [label for label, words in rows if words]


def keep_known_words(rows: list[tuple[str, list[str]]], vectors: Path, out: Path) -> list[tuple[str, list[str]]]:
    """LFTM needs a vector for every word. Writes the vectors in use to `out`."""
    used = {word for _, words in rows for word in words}
    with vectors.open(encoding="utf-8") as file:
        lines = {word: line for line in file if (word := line.partition(" ")[0]) in used}
    out.write_text("".join(lines.values()), "utf-8")
    return [(label, [word for word in words if word in lines]) for label, words in rows]


def rows(bench: Bench) -> Iterator[Row]:
    if not installed("sklearn"):
        yield Row("The other models", "cannot be scored", "scikit-learn is not installed")
        return
    corpus, tokens = bench.corpora()["Snippets"], bench.scratch / "models.txt"
    run(BIN / "leaven-cli", "expand", corpus, "--expand", "none", "--min-count", 5, "--min-length", 3, "--out", tokens)
    names = [line.partition("\t")[0] for line in corpus.read_text("utf-8").split("\n")[1:] if line]
    texts = list(zip(names, map(str.split, tokens.read_text("utf-8").splitlines()), strict=True))
    labels = write_rows(texts, tokens)
    task = Task(tokens, topics=20, sweeps=50, alpha=0.1, beta=0.01)
    use_cores(1)
    yield compare_nmf(task)
    if bench.peers is None:
        return
    if (btm := bench.peers / "btm").exists():
        yield compare_sampler("BTM", "Its authors' C++", partial(model_peers.btm, btm), replace(task, alpha=2.5), labels,
                              "--model", "btm")
    if (sttm := bench.peers / "STTM.jar").exists():
        for name, variant, options in (
            ("DMM", replace(task, sweeps=200, beta=0.1), ("--model", "dmm")),
            ("SATM", replace(task, topics=50, alpha=1, beta=0.1), ("--model", "satm", "--pseudo-documents", 300)),
            ("WNTM", task, ("--expand", "wntm")),
        ):
            yield compare_sampler(name, "STTM", partial(model_peers.sttm, sttm, name), variant, labels, *options)
    if (lftm := bench.peers / "LFTM.jar").exists() and bench.glove:
        vectors = bench.scratch / "models-vectors.txt"
        labels = write_rows(keep_known_words(texts, bench.glove, vectors), tokens)
        yield compare_sampler("LF-LDA", "LFTM", partial(model_peers.lftm, lftm, vectors), replace(task, sweeps=48), labels,
                              "--model", "lflda", "--vectors", vectors)
