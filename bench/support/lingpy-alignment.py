"""Aligns the sets of a JSON file with LingPy, and prints the alignments and the CPU time as JSON."""
import json
import logging
import sys
import time

from lingpy import Multiple, Pairwise

logging.disable(logging.WARNING)


def refined(words):
    multiple = Multiple(words)
    multiple.lib_align()
    multiple.iterate_clusters(0.5)
    multiple.iterate_orphans()
    multiple.iterate_similar_gap_sites()
    return multiple.alm_matrix


def pairwise(words):
    pair = Pairwise(*(" ".join(word) + " " for word in words))
    pair.tokens = [words]
    pair._set_model()
    pair.align(mode="global")
    return pair.alignments[0][:2]


method = {"refined": refined, "pairwise": pairwise}[sys.argv[1]]
with open(sys.argv[2], encoding="utf-8") as file:
    sets = json.load(file)
start = time.process_time()
alignments = [method(words) for words in sets]
json.dump({"cpu": time.process_time() - start, "alignments": alignments}, sys.stdout)
