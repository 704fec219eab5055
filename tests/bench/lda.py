"""LDA on one core: the time to come within 0.02 of the log-likelihood of MALLET's 200th sweep.

Both sides run each seed, and the target is MALLET's mean. Needs `mallet` on PATH.
"""

import argparse
import tempfile
from pathlib import Path
from statistics import mean

import mallet
from peers import BIN, run_json, use_cores, write_tokens

ALPHA, BETA, SWEEPS, TOLERANCE = 0.1, 0.01, 200, 0.02


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--scale", type=float, default=7, help="DREx's S; 1 for no expansion")
    parser.add_argument("--topics", type=int, default=20)
    parser.add_argument("--seeds", type=int, nargs="+", default=[1, 2, 3])
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        tokens = write_tokens(args.corpus, Path(folder) / "tokens.txt", "--expand", "drex", "--scale", args.scale)
        use_cores(1)
        priors = ("--alpha", ALPHA * args.topics, "--beta", BETA)
        theirs = [mallet.train(tokens, args.topics, SWEEPS, 1, *priors, "--random-seed", seed) for seed in args.seeds]
        seconds = mean(run[0] for run in theirs)
        target = mean(run[1] for run in theirs) - TOLERANCE
        print(f"MALLET: {seconds:.2f} s to", *(f"{run[1]:.3f}" for run in theirs), f"so the target is {target:.3f}")
        for label, extra in (("Leaven", []), ("Leaven, AVX2 only", ["avx2"])):
            ours = [run_json(BIN / "bench-lda", tokens, args.topics, target, seed, *extra) for seed in args.seeds]
            reached = all(run["sweeps"] > 0 for run in ours)
            print(f"{label}:", *(f"{run['seconds']:.3f} s ({run['sweeps']} sweeps)" for run in ours),
                  f"{seconds / mean(run['seconds'] for run in ours):.1f}x" if reached else "not always reached", flush=True)


if __name__ == "__main__":
    main()
