"""Leaven's models beside their peers, on one core and the same tokens.

A sampler starts with an eighth of the peer's sweeps and doubles them; it has reached the peer once the mean
NMI of three seeds is at most 0.01 below the peer's.
NMF's is the time to the residual that scikit-learn stops at, within 0.001%.
Needs scikit-learn, and `java` on PATH for STTM and LFTM.
"""

import argparse
import csv
import importlib
import json
import math
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from statistics import fmean
from typing import Any

import model_peers
from model_peers import Fit, Task
from peers import BIN, run, use_cores

SEEDS = (1, 2, 3)


def fit_leaven(task: Task, seed: int, *options: object) -> tuple[Fit, Any]:
    out = task.tokens.parent / "leaven"
    run(
        BIN / "leaven-cli",
        "fit",
        task.tokens,
        "--pretokenized",
        "--topics",
        task.topics,
        "--iterations",
        task.sweeps,
        "--alpha",
        task.alpha,
        "--beta",
        task.beta,
        "--seed",
        seed,
        "--threads",
        1,
        "--out",
        out,
        *options,
    )
    record = json.loads((out / "run.json").read_text("utf-8"))
    with (out / "documents.csv").open(encoding="utf-8-sig", newline="") as file:
        topics = [int(row["topic"]) for row in csv.DictReader(file)]
    return Fit(record["seconds"]["expand"] + record["seconds"]["fit"], topics), record


def compare_sampler(name: str, task: Task, labels: list[str], peer: Callable[[Task], Fit], *options: object) -> None:
    def nmi(fit: Fit) -> float:
        return float(importlib.import_module("sklearn.metrics").normalized_mutual_info_score(labels, fit.main_topics))

    theirs = peer(task)
    print(
        f"{name}, K={task.topics}: peer {theirs.seconds:.2f} s, {task.sweeps} sweeps, NMI {nmi(theirs):.3f}", flush=True
    )
    for sweeps in (math.ceil(task.sweeps * factor) for factor in (0.125, 0.25, 0.5, 1, 2, 4, 8)):
        fits = [fit_leaven(replace(task, sweeps=sweeps), seed, *options)[0] for seed in SEEDS]
        seconds, quality = fmean(fit.seconds for fit in fits), fmean(map(nmi, fits))
        reached = quality >= nmi(theirs) - 0.01
        print(
            f"  Leaven {seconds:.3f} s, {sweeps} sweeps, NMI {quality:.3f}:",
            f"{theirs.seconds / seconds:.1f}x" if reached else "not reached",
            flush=True,
        )
        if reached and sweeps >= task.sweeps:
            return


def compare_nmf(task: Task) -> None:
    vectorizer = importlib.import_module("sklearn.feature_extraction.text").TfidfVectorizer(analyzer=str.split)
    matrix = vectorizer.fit_transform(task.tokens.read_text("utf-8").splitlines())
    model = importlib.import_module("sklearn.decomposition").NMF(task.topics, random_state=1)
    start = time.perf_counter()
    model.fit(matrix)
    theirs = time.perf_counter() - start
    print(
        f"NMF, K={task.topics}: peer {theirs:.2f} s, {model.n_iter_} sweeps, residual {model.reconstruction_err_:.3f}"
    )
    for sweeps in (5, 10, 20, 40, 80, 200):
        fits = [fit_leaven(replace(task, sweeps=sweeps), seed, "--model", "nmf") for seed in SEEDS]
        seconds = fmean(fit.seconds for fit, _ in fits)
        residual = fmean(math.sqrt(matrix.shape[0] * (1 - record["objective"]["value"])) for _, record in fits)
        reached = residual <= model.reconstruction_err_ * 1.00001
        print(
            f"  Leaven {seconds:.3f} s, {sweeps} sweeps, residual {residual:.3f}:",
            f"{theirs / seconds:.1f}x" if reached else "not reached",
            flush=True,
        )
        if reached:
            return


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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, help="tab-separated, unquoted, with the columns label and text")
    parser.add_argument("models", nargs="+", choices=["btm", "dmm", "satm", "wntm", "lflda", "nmf"])
    parser.add_argument("--btm", type=Path, help="the program of BTM's authors")
    parser.add_argument("--sttm", type=Path, help="STTM.jar")
    parser.add_argument("--lftm", type=Path, help="LFTM.jar")
    parser.add_argument("--vectors", type=Path, help="a GloVe text file, for LF-LDA")
    parser.add_argument("--sweeps", type=int, default=100, help="the peers' sweeps")
    args = parser.parse_args()
    needs = {"btm": ["btm"], "lflda": ["lftm", "vectors"], "nmf": []}
    for model in args.models:
        for option in needs.get(model, ["sttm"]):
            if getattr(args, option) is None:
                parser.error(f"{model} needs --{option}")

    with tempfile.TemporaryDirectory() as folder:
        tokens = Path(folder, "tokens.txt")
        run(
            BIN / "leaven-cli",
            "expand",
            args.corpus,
            "--expand",
            "none",
            "--min-count",
            5,
            "--min-length",
            3,
            "--out",
            tokens,
        )
        names = [line.partition("\t")[0] for line in args.corpus.read_text("utf-8").split("\n")[1:] if line]
        rows = list(zip(names, map(str.split, tokens.read_text("utf-8").splitlines()), strict=True))
        labels = write_rows(rows, tokens)
        task = Task(tokens, topics=20, sweeps=args.sweeps, alpha=0.1, beta=0.01)
        use_cores(1)
        if "btm" in args.models:
            compare_sampler(
                "BTM", replace(task, alpha=2.5), labels, lambda each: model_peers.btm(args.btm, each), "--model", "btm"
            )
        if "dmm" in args.models:
            compare_sampler(
                "DMM",
                replace(task, beta=0.1),
                labels,
                lambda each: model_peers.sttm(args.sttm, "DMM", each),
                "--model",
                "dmm",
            )
        if "satm" in args.models:
            compare_sampler(
                "SATM",
                replace(task, topics=50, alpha=1, beta=0.1),
                labels,
                lambda each: model_peers.sttm(args.sttm, "SATM", each),
                "--model",
                "satm",
                "--pseudo-documents",
                300,
            )
        if "wntm" in args.models:
            compare_sampler(
                "WNTM", task, labels, lambda each: model_peers.sttm(args.sttm, "WNTM", each), "--expand", "wntm"
            )
        if "nmf" in args.models:
            compare_nmf(task)
        if "lflda" in args.models:
            vectors = Path(folder, "vectors.txt")
            labels = write_rows(keep_known_words(rows, args.vectors, vectors), tokens)
            compare_sampler(
                "LF-LDA",
                task,
                labels,
                lambda each: model_peers.lftm(args.lftm, vectors, each),
                "--model",
                "lflda",
                "--vectors",
                vectors,
            )


if __name__ == "__main__":
    main()
