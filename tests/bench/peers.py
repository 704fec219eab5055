"""What the side-by-side benchmarks share."""

import json
import os
import subprocess
from pathlib import Path
from typing import Any

BIN = Path(__file__).resolve().parents[2] / "build" / "bin"


def use_cores(count: int) -> None:
    """Confines this process and its children to the first cores that it may use."""
    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:count])


def run(*command: object) -> str:
    """Runs a program and returns all that it printed."""
    done = subprocess.run([str(part) for part in command], text=True, capture_output=True, check=False)
    if done.returncode != 0:
        raise SystemExit(done.stdout + done.stderr)
    return done.stdout


def run_json(*command: object) -> Any:
    return json.loads(run(*command))


def write_tokens(corpus: Path, out: Path, *options: object) -> Path:
    """Has Leaven clean and expand a corpus, so that every engine is given the same tokens."""
    run(BIN / "leaven-cli", "expand", corpus, *options, "--out", out)
    out.write_text("".join(line for line in out.read_text("utf-8").splitlines(True) if line.strip()), "utf-8")
    return out
