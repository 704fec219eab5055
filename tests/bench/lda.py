"""LDA on one core: the time to reach, within 0.02, the log-likelihood of each peer's 200th sweep.

Needs `mallet` on PATH. tomotopy is measured too if it can be imported.
"""

import argparse
import importlib
import importlib.util
import tempfile
import time
from pathlib import Path

import mallet
from peers import BIN, run_json, use_cores, write_tokens

ALPHA, BETA, SWEEPS, TOLERANCE = 0.1, 0.01, 200, 0.02


def train_tomotopy(tokens: Path, topics: int) -> tuple[float, float]:
    model = importlib.import_module("tomotopy").LDAModel(k=topics, alpha=ALPHA, eta=BETA, seed=1)
    model.optim_interval = 0
    for line in tokens.read_text("utf-8").splitlines():
        model.add_doc(line.split())
    model.train(0, workers=1)
    start = time.perf_counter()
    model.train(SWEEPS, workers=1)
    return time.perf_counter() - start, float(model.ll_per_word)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--scale", type=float, default=7, help="DREx's S; 1 for no expansion")
    parser.add_argument("--topics", type=int, nargs="+", default=[20])
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        tokens = write_tokens(args.corpus, Path(folder) / "tokens.txt", "--expand", "drex", "--scale", args.scale)
        use_cores(1)
        for topics in args.topics:
            peers = {"MALLET": mallet.train(tokens, topics, SWEEPS, 1, "--alpha", ALPHA * topics, "--beta", BETA)}
            if importlib.util.find_spec("tomotopy"):
                peers["tomotopy"] = train_tomotopy(tokens, topics)
            for name, (seconds, likelihood) in peers.items():
                print(f"S={args.scale:g} K={topics} {name}: {seconds:.2f} s to {likelihood:.3f}")
                for label, extra in (("Leaven", []), ("Leaven, AVX2 only", ["avx2"])):
                    ours = run_json(BIN / "bench-lda", tokens, topics, likelihood - TOLERANCE, *extra)
                    reached = ours["log_likelihood"] >= likelihood - TOLERANCE
                    print(f"  {label}: {ours['seconds']:.3f} s, {ours['sweeps']} sweeps to {ours['log_likelihood']:.3f}:",
                          f"{seconds / ours['seconds']:.1f}x" if reached else "not reached", flush=True)


if __name__ == "__main__":
    main()
