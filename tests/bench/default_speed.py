"""The default job from file to exports on two cores, beside MALLET's 1,000 sweeps of the unexpanded text."""

import argparse
import statistics
import tempfile
import time
from pathlib import Path

import mallet
from peers import BIN, run, use_cores, write_tokens


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--topics", type=int, default=20)
    args = parser.parse_args()
    use_cores(2)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        times = []
        for _ in range(3):
            start = time.perf_counter()
            run(BIN / "leaven-cli", "fit", args.corpus, "--topics", args.topics, "--out", folder / "out")
            times.append(time.perf_counter() - start)
        ours = statistics.median(times)
        tokens = write_tokens(args.corpus, folder / "tokens.txt", "--expand", "none")
        theirs, _ = mallet.train(tokens, args.topics, 1000, 2)
    print(f"Leaven {ours:.2f} s, MALLET's sampling alone {theirs:.2f} s: {theirs / ours:.1f}x")


if __name__ == "__main__":
    main()
