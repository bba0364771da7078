"""Aligns each set of a JSON file with LingPy, takes its consensus, and prints the CPU time."""
import json
import logging
import sys
import time

from lingpy import Multiple
from lingpy.align.sca import get_consensus

logging.disable(logging.WARNING)

with open(sys.argv[1], encoding="utf-8") as file:
    sets = json.load(file)
start = time.process_time()
for words in sets:
    multiple = Multiple(words)
    multiple.prog_align()
    get_consensus(multiple.alm_matrix, gaps=True)
print(time.process_time() - start)
