"""Times Leaven's features and prints one table. A peer runs in the same run if it is installed.

DATA holds snippets.tsv, tmn.tsv, headlines.tsv.gz and reference.txt.gz. The peers are `mallet` on PATH, the
Python packages tomotopy, faiss, gensim and sklearn, and in --peers the files btm, STTM.jar and LFTM.jar.
"""

import argparse
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

import default_job
import lda
import methods
import models
import neighbours
import programs
import vectors
from peers import Bench, Row, use_cores

SECTIONS: dict[str, Callable[[Bench], Iterator[Row]]] = {
    "default": default_job.rows,
    "lda": lda.rows,
    "models": models.rows,
    "neighbours": neighbours.rows,
    "vectors": vectors.rows,
    "methods": methods.rows,
    "outputs": programs.output_rows,
    "window": programs.window_rows,
    "kernels": programs.kernel_rows,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--only", nargs="+", choices=SECTIONS, default=list(SECTIONS))
    parser.add_argument("--glove", type=Path, help="a GloVe text file, for reading vectors and LF-LDA")
    parser.add_argument("--peers", type=Path, help="a folder of other models' programs")
    args = parser.parse_args()
    print("| Task | Against | Leaven | Ratio |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(args.data.resolve(), Path(scratch), args.glove, args.peers)
        for section in args.only:
            use_cores(2)
            for row in SECTIONS[section](bench):
                ratio = "" if row.ratio is None else f"{row.ratio:.3g}×"
                print(f"| {row.task} | {row.against} | {row.leaven} | {ratio} |", flush=True)


if __name__ == "__main__":
    main()
