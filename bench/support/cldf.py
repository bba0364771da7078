"""Prints, as JSON, what pycldf counts and logs for each CLDF metadata file named."""
import json
import logging
import sys
import warnings

from pycldf import Dataset


class Collector(logging.Handler):
    def __init__(self):
        super().__init__()
        self.messages = []

    def emit(self, record):
        self.messages.append(record.getMessage())


def validate(dataset):
    log, collector = logging.Logger("validation"), Collector()
    log.addHandler(collector)
    with warnings.catch_warnings(record=True) as warned:
        valid = dataset.validate(log=log)
    said = [str(each.message) for each in warned if each.category is UserWarning]
    return collector.messages + said + ([] if valid else ["not valid"])


def count(dataset):
    table = "FormTable" if "FormTable" in dataset else "ValueTable"
    forms = list(dataset.iter_rows(table, "languageReference", "parameterReference"))
    judgements = dataset.iter_rows("CognateTable", "cognatesetReference") if "CognateTable" in dataset else []
    return [
        len({form["languageReference"] for form in forms}),
        len({form["parameterReference"] for form in forms}),
        len(forms),
        len({each["cognatesetReference"] for each in judgements} - {None}),
    ]


job = {"validate": validate, "count": count}[sys.argv[1]]
print(json.dumps([job(Dataset.from_metadata(path)) for path in sys.argv[2:]]))
