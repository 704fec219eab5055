"""Load one GloVe text file with Leaven and with gensim, each on one core, and print the ratio.

vectors.py BENCH_VECTORS CORPUS GLOVE.txt
"""

import importlib
import subprocess
import sys
import time


def main() -> None:
    program, corpus, glove = sys.argv[1:]
    keyed_vectors = importlib.import_module("gensim.models").KeyedVectors

    # Run twice, so that both sides read from the page cache.
    for _ in range(2):
        output = subprocess.check_output([program, corpus, glove], text=True)
    print(output, end="")

    start = time.perf_counter()
    words = len(keyed_vectors.load_word2vec_format(glove, no_header=True))
    seconds = time.perf_counter() - start
    print(f"{seconds:.4f} s: gensim, {words} words")
    print(f"Leaven is {seconds / float(output.split()[0]):.0f} times as fast")


if __name__ == "__main__":
    main()
