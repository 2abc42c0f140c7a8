"""Where the public corpora lie under the folder that a benchmark is given."""

from pathlib import Path

import numpy as np

from training.examples import gather

MAIL = ("ccert", "spamassassin")
ALL = (*MAIL, "sms-zh", "sms-en")


def examples_of(root: Path, corpus: str, part: str):
    if corpus in MAIL:
        return gather(ham=[root / corpus / part / "ham"], spam=[root / corpus / part / "spam"])
    return gather(labelled=[root / corpus / f"{part}.tsv"])


def labels_of(examples):
    return np.array([example.spam for example in examples])
