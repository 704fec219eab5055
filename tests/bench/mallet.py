"""Runs MALLET's LDA, and times its sampling alone."""

import re
import shutil
import subprocess
import time
from pathlib import Path

from peers import run


def is_installed() -> bool:
    return shutil.which("mallet") is not None


def train(tokens: Path, topics: int, sweeps: int, threads: int, *options: object) -> tuple[float, float]:
    """Returns the seconds from its initialised model to its last sweep, and the log-likelihood per token."""
    stored = tokens.with_suffix(".mallet")
    if not stored.exists():
        run("mallet", "import-file", "--input", tokens, "--output", stored, "--keep-sequence", "--preserve-case",
            "--line-regex", "^(.*)$", "--name", 0, "--label", 0, "--data", 1, "--token-regex", r"\S+")
    command = ["mallet", "train-topics", "--input", stored, "--num-topics", topics, "--num-iterations", sweeps,
               "--num-threads", threads, "--show-topics-interval", 0, *options]
    with subprocess.Popen([str(part) for part in command], stderr=subprocess.PIPE, text=True) as process:
        assert process.stderr is not None
        start = end = likelihood = 0.0
        for line in process.stderr:
            if line.startswith("total tokens"):
                start = time.perf_counter()
            elif found := re.match(r"<\d+> LL/token: (\S+)", line):
                end, likelihood = time.perf_counter(), float(found[1])
    if not start or not end:
        raise SystemExit("MALLET did not sample.")
    return end - start, likelihood
