"""Runs the other programs that implement Leaven's models, and times their sampling alone."""

import re
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path

from peers import run


@dataclass(frozen=True)
class Task:
    """One fit, the same for both sides."""

    tokens: Path
    topics: int
    sweeps: int
    alpha: float
    beta: float


@dataclass(frozen=True)
class Fit:
    seconds: float
    main_topics: list[int]


def main_topics(weights: Path) -> list[int]:
    rows = [[float(value) for value in line.split()] for line in weights.read_text().splitlines()]
    return [max(range(len(row)), key=row.__getitem__) for row in rows]


def btm(program: Path, task: Task) -> Fit:
    ids: dict[str, int] = {}
    numbered = task.tokens.with_suffix(".ids")
    numbered.write_text(
        "".join(
            " ".join(str(ids.setdefault(word, len(ids))) for word in line.split()) + "\n"
            for line in task.tokens.read_text("utf-8").splitlines()
        )
    )
    folder = f"{task.tokens.parent}/"
    log = run(
        program, "est", task.topics, len(ids), task.alpha, task.beta, task.sweeps, task.sweeps + 1, numbered, folder
    )
    run(program, "inf", "sum_b", task.topics, numbered, folder)
    return Fit(float(re.findall(r"cost ([\d.]+)s", log)[0]), main_topics(Path(folder, f"k{task.topics}.pz_d")))


def java_command(jar: Path, model: str, task: Task, *options: object) -> list[str]:
    return [
        str(part)
        for part in (
            "java",
            "-jar",
            jar.resolve(),
            "-model",
            model,
            "-corpus",
            task.tokens,
            "-name",
            model,
            "-ntopics",
            task.topics,
            "-alpha",
            task.alpha,
            "-beta",
            task.beta,
            *options,
        )
    ]


def sttm(jar: Path, model: str, task: Task) -> Fit:
    subprocess.run(
        java_command(jar, model, task, "-niters", task.sweeps), cwd=task.tokens.parent, capture_output=True, check=True
    )
    results = task.tokens.parent / "results" / model
    milliseconds = re.findall(r"-total time\s+(\S+)", results.with_suffix(".paras").read_text())[0]
    return Fit(float(milliseconds) / 1000, main_topics(results.with_suffix(".theta")))


def lftm(jar: Path, vectors: Path, task: Task) -> Fit:
    """The last quarter of the sweeps use the vectors, as in Leaven."""
    plain = task.sweeps * 3 // 4
    command = java_command(jar, "LFLDA", task, "-vectors", vectors, "-initers", plain, "-niters", task.sweeps - plain)
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as process:
        assert process.stdout is not None
        times = [time.perf_counter() for line in process.stdout if line.startswith(("Running Gibbs", "Writing output"))]
    if len(times) != 2:
        raise SystemExit("LFTM did not sample.")
    return Fit(times[1] - times[0], main_topics(task.tokens.parent / "LFLDA.theta"))
