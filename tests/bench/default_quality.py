"""Scores `leaven-cli fit FILE --topics K` on labelled corpora, rows shuffled, as the mean of three seeds.

A corpus is a TSV with the columns label and text. SCORER is an independent program that takes the output
folder and the corpus, and prints nmi, macro_f1 and npmi as JSON. Options after `--` go to leaven-cli.
"""

import argparse
import gzip
import random
import statistics
import sys
import tempfile
from pathlib import Path

from peers import BIN, run, run_json

MEASURES = ("nmi", "macro_f1", "npmi")


def write_shuffled(corpus: Path, out: Path) -> None:
    data = gzip.decompress(corpus.read_bytes()) if corpus.suffix == ".gz" else corpus.read_bytes()
    header, *rows = [line for line in data.split(b"\n") if line]
    random.Random(1).shuffle(rows)
    out.write_bytes(b"\n".join([header, *rows, b""]))


def main() -> None:
    split = sys.argv.index("--") if "--" in sys.argv else len(sys.argv)
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scorer", type=Path)
    parser.add_argument("corpora", nargs="+", metavar="FILE:K")
    parser.add_argument("--seeds", type=int, default=3)
    args = parser.parse_args(sys.argv[1:split])
    print("corpus", *MEASURES, sep="\t")
    for entry in args.corpora:
        name, topics = entry.rsplit(":", 1)
        with tempfile.TemporaryDirectory() as folder:
            corpus, out = Path(folder) / "corpus.tsv", Path(folder) / "out"
            write_shuffled(Path(name), corpus)
            scores = []
            for seed in range(1, args.seeds + 1):
                run(BIN / "leaven-cli", "fit", corpus, "--topics", topics, "--seed", seed, "--out", out, *sys.argv[split + 1:])
                scores.append(run_json(sys.executable, args.scorer, out, corpus))
        means = (statistics.mean(score[measure] for score in scores) for measure in MEASURES)
        print(Path(name).name, *(f"{mean:.3f}" for mean in means), sep="\t", flush=True)


if __name__ == "__main__":
    main()
