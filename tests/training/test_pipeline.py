import re
import shutil
from pathlib import Path
from random import Random

import numpy as np
import pytest

from filters.combiner import Signals
from filters.document import Document
from filters.errors import InputError
from filters.model import STARTER_DIR, load_model
from filters.near_copies.clusters import cluster
from filters.verdict import Opinion
from harness.samples import INVOICE_ADVERT, MEETING_NOTE
from tests.site_mail import BAD, GOOD, milterd, write_mail
from training import combiner, pipeline
from training.evaluation import measure, score_documents
from training.starter import starter_examples


@pytest.fixture(scope="module")
def written():
    examples = starter_examples()
    Random(0).shuffle(examples)
    return [e for e in examples if not e.spam], [e for e in examples if e.spam]


def test_fifty_and_fifty_train_reproducibly_and_err_toward_ham(written):
    ham, spam = written
    model = pipeline.train_model(ham[:50] + spam[:50])
    assert pipeline.train_model(spam[49::-1] + ham[:50]).id == model.id
    unseen = ham[50:550] + spam[50:550]
    rates = measure(score_documents(model, (e.document for e in unseen)), np.arange(1000) >= 500)
    assert rates.ham_flagged <= 0.01


def test_a_few_hundred_messages_train_a_useful_model(written):
    ham, spam = written
    model = pipeline.train_model(ham[:400] + spam[:400])
    unseen = ham[400:900] + spam[400:900]
    rates = measure(score_documents(model, (e.document for e in unseen)), np.arange(1000) >= 500)
    assert rates.auc > 0.96
    assert rates.ham_flagged <= 0.01
    assert rates.spam_caught > 0.4


def test_a_missing_class_is_named(written):
    with pytest.raises(InputError, match="no spam to train on"):
        pipeline.train_model(written[0][:20])


def test_the_starter_corpus_is_large_distinct_and_what_the_starter_trained_on(written):
    ham, spam = written
    assert len(set(cluster([e.document for e in ham + spam]))) >= 2000
    trained_on = load_model(STARTER_DIR).manifest["trained_on"]
    assert trained_on["digest"] == pipeline.digest_of(ham + spam), "run `make starter`"


def test_near_copies_share_a_cluster():
    texts = [INVOICE_ADVERT, MEETING_NOTE, INVOICE_ADVERT.replace("陈", "李"), "ok", "OK", "no"]
    assert cluster([Document.of_text(text) for text in texts]).tolist() == [0, 1, 0, 2, 2, 3]


def test_five_is_placed_on_unseen_ham_and_a_contrary_filter_gets_no_weight():
    random = np.random.default_rng(0)

    def draw(count):
        spam = np.arange(count) % 4 == 0
        margins = random.normal(np.where(spam, 1, -1), 0.4)
        opinions = (
            {"ngram": Opinion(m > 0, m), "keyword_knn": Opinion(m < 0, -m)} for m in margins
        )
        return [Signals(o, 100) for o in opinions], spam

    fitted = combiner.fit(*draw(8_000), np.zeros(8_000))
    signals, spam = draw(40_000)
    rates = measure(np.array([sum(fitted.points(s).values()) for s in signals]), spam)
    assert fitted.weights["keyword_knn"] == 0
    assert 0.001 < rates.ham_flagged < 0.004


def test_rates_by_hand():
    rates = measure(
        np.array([1.0, 2.0, 6.0, 2.0, 7.0]), np.array([False, False, False, True, True])
    )
    assert (rates.ham_flagged, rates.spam_caught, rates.caught_at_1_percent) == (1 / 3, 0.5, 0.5)
    assert rates.auc == (1.5 + 3) / 6


def test_a_new_filter_is_two_files_and_one_name(tmp_path):
    """Follows docs/architecture.md in a copy of the source."""
    root = Path(__file__).parents[2]
    for package in ("filters", "training", "milterd"):
        shutil.copytree(root / package, tmp_path / package)
    page = (root / "docs/architecture.md").read_text()
    for name, code in re.findall(r"(?s)```python\n# (\S+)\n(.*?)```", page):
        (tmp_path / name).write_text(code)
    registry = tmp_path / "filters/text_filter.py"
    registry.write_text(re.sub(r"(NAMES = \(.*)\)", r'\1, "shouting")', registry.read_text()))
    ham, spam = (
        write_mail(tmp_path / "h", GOOD, range(9)),
        write_mail(tmp_path / "s", BAD, range(9)),
    )
    here = {"cwd": tmp_path, "check": True}
    milterd("train", "--out", "m", "--ham", ham, "--spam", spam, **here)
    assert '"shouting"' in milterd("scan", "--json", "--model", "m", spam, **here).stdout
    assert (
        '"shouting"' not in milterd("scan", "--json", spam, **here).stdout
    )  # the starter lacks it
    with pytest.raises(InputError, match="the filter shouting, which is of a later release"):
        load_model(tmp_path / "m")
