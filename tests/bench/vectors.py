"""Loading one GloVe text file on one core, beside gensim."""

import time
from collections.abc import Iterator

from peers import BIN, Bench, Row, beside, installed, run, use_cores


def rows(bench: Bench) -> Iterator[Row]:
    if bench.glove is None:
        return
    use_cores(1)
    # Twice, so that both sides read from the page cache.
    ours = [float(run(BIN / "bench-vectors", bench.corpora()["Snippets"], bench.glove).split()[0]) for _ in range(2)]
    theirs = None
    if gensim := installed("gensim.models"):
        start = time.perf_counter()
        gensim.KeyedVectors.load_word2vec_format(str(bench.glove), no_header=True)
        theirs = time.perf_counter() - start
    yield beside("Read GloVe's text file for Snippets", ours[1], "gensim", theirs)
