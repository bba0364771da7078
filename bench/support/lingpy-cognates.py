"""Finds cognates with LingPy's defaults, and prints each form's ID and its set or sets."""
import logging
import random
import sys

from lingpy import LexStat
from lingpy.compare.partial import Partial

logging.disable(logging.WARNING)
random.seed(1)

path, method, cluster, threshold, unit = sys.argv[1:]
wordlist = (Partial if unit == "morphemes" else LexStat)(path)
settings = dict(
    method={"edit": "edit-dist"}.get(method, method),
    cluster_method=cluster,
    threshold=float(threshold),
    ref="found",
)
if unit == "morphemes":
    wordlist.get_partial_scorer(runs=1000)
    wordlist.partial_cluster(split_on_tones=True, **settings)
else:
    if method == "lexstat":
        wordlist.get_scorer(runs=1000)
    wordlist.cluster(**settings)
for form in wordlist:
    sets = wordlist[form, "found"]
    print(form, " ".join(map(str, sets)) if unit == "morphemes" else sets, sep="\t")
