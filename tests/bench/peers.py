"""What the side-by-side benchmarks share."""

import gzip
import importlib
import importlib.util
import itertools
import json
import os
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any

BIN = Path(__file__).resolve().parents[2] / "build" / "bin"
CORES = sorted(os.sched_getaffinity(0))


@dataclass(frozen=True)
class Row:
    """A line of the table."""

    task: str
    leaven: str
    against: str = ""
    ratio: float | None = None


def beside(task: str, seconds: float, peer: str, theirs: float | None, note: str = "") -> Row:
    """A time beside a peer's, which is None where the peer is not installed."""
    if theirs is None:
        return Row(task, f"{seconds:.3g} s{note}", f"{peer} is not installed")
    return Row(task, f"{seconds:.3g} s{note}", f"{peer}: {theirs:.3g} s", theirs / seconds)


@dataclass(frozen=True)
class Bench:
    data: Path
    scratch: Path
    glove: Path | None
    peers: Path | None

    def corpora(self) -> dict[str, Path]:
        """A small one and a large one."""
        return {"Snippets": self.data / "snippets.tsv", "headlines": self.data / "headlines.tsv.gz"}

    def cut_reference(self, count: int) -> Path:
        """The first texts of 16 words each of the reference corpus, whose vocabulary grows as real text's does."""
        out = self.scratch / f"reference-{count}.txt"
        if not out.exists():
            with gzip.open(self.data / "reference.txt.gz", "rt", encoding="utf-8") as source:
                words = itertools.chain.from_iterable(map(str.split, source))
                out.write_text("".join(" ".join(itertools.islice(words, 16)) + "\n" for _ in range(count)), "utf-8")
        return out


def installed(module: str) -> Any:
    """The module, or None."""
    return importlib.import_module(module) if importlib.util.find_spec(module.partition(".")[0]) else None


def use_cores(count: int) -> None:
    """Confines this thread and later children to the first cores."""
    os.sched_setaffinity(0, CORES[:count])


def run(*command: object) -> str:
    """Runs a program and returns all that it printed."""
    done = subprocess.run([str(part) for part in command], text=True, capture_output=True, check=False)
    if done.returncode != 0:
        raise SystemExit(done.stdout + done.stderr)
    return done.stdout


def run_json(*command: object) -> Any:
    return json.loads(run(*command))


def fit(corpus: Path, out: Path, *options: object) -> Any:
    """Runs `leaven-cli fit`, and returns its run.json."""
    run(BIN / "leaven-cli", "fit", corpus, *options, "--out", out)
    return json.loads((out / "run.json").read_text("utf-8"))


def write_tokens(corpus: Path, out: Path, *options: object) -> Path:
    """Has Leaven clean and expand a corpus, so that every engine is given the same tokens."""
    run(BIN / "leaven-cli", "expand", corpus, *options, "--out", out)
    out.write_text("".join(line for line in out.read_text("utf-8").splitlines(True) if line.strip()), "utf-8")
    return out
