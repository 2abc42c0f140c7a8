import re
import shutil
from dataclasses import replace
from pathlib import Path
from random import Random

import numpy as np
import pytest

from filters import STARTER_DIR
from filters.attachments.content import AttachedContent, PictureContent
from filters.combiner import Combiner, Part, Signals
from filters.document import Document
from filters.errors import InputError
from filters.model import load_model
from filters.near_copies.clusters import cluster
from filters.reading import read_message
from filters.scanner import Case
from filters.verdict import Opinion
from harness.pictures import mail_with
from harness.samples import INVOICE_ADVERT, MEETING_NOTE
from tests.site_mail import BAD, GOOD, example, milterd, write_mail
from training import combiner, examples, pipeline
from training.calibration import HAM_RATE, Ham, calibrate
from training.evaluation import measure, score_examples
from training.examples import Example
from training.mailboxes.inputs import Labelled
from training.starter import stand_in_judges, written_examples


@pytest.fixture(scope="module")
def written():
    mail = Random(0).sample(written_examples(), len(written_examples()))
    return [e for e in mail if not e.spam], [e for e in mail if e.spam]


def rates_of(model, mail):
    return measure(score_examples(model, mail), np.array([e.spam for e in mail]))


def test_fifty_and_fifty_train_reproducibly_and_lose_nothing_that_the_starter_knew(written):
    own = [example(topic, n, topic == BAD) for topic in (GOOD, BAD) for n in range(50)]
    model = pipeline.train_model(own)
    assert pipeline.train_model(own[::-1]).id == model.id
    unseen = rates_of(model, [example(t, n, t == BAD) for t in (GOOD, BAD) for n in range(50, 90)])
    assert (unseen.flagged, unseen.caught) == (0, 40)
    # This site has no notices, no adverts and no Chinese of its own.
    before, after = (rates_of(m, stand_in_judges()) for m in (load_model(STARTER_DIR), model))
    assert after.ham_flagged <= 0.01
    assert after.spam_caught >= before.spam_caught - 0.1


def test_reports_of_spam_alone_do_not_make_the_header_of_the_site_s_mail_spam():
    def at_site(one):
        message = replace(one.document.message, traits=("mailer:gateway", "type:text/html", "a:b"))
        return replace(one, document=Document.of(message))

    reports = [at_site(example(BAD, n, True)) for n in range(20)]
    model, starter = pipeline.Training(reports, 0).model(), load_model(STARTER_DIR)
    ham = [example(GOOD, n, False) for n in range(20)]
    with_header = score_examples(model, map(at_site, ham))
    assert with_header.mean() - score_examples(model, ham).mean() < 0.1
    assert with_header.mean() < score_examples(starter, ham).mean() + 0.3
    assert rates_of(model, [example(BAD, n, True) for n in range(20, 40)]).caught >= 18


def test_rescued_mail_is_learned_without_moving_the_threshold(written):
    starter, adverts = load_model(STARTER_DIR), written[1][:100]
    middling = [adverts[at] for at in score_examples(starter, adverts).argsort()[40:50]]
    rescued = [replace(one, spam=False, reported=True) for one in middling]
    assert rates_of(starter, rescued).flagged == 10
    model = pipeline.Training(rescued, 0).model()
    assert rates_of(model, rescued).flagged == 0
    assert model.combiner.offset > starter.combiner.offset - 0.5


def test_signs_keep_their_weight_at_a_small_site_whose_wording_decides_everything():
    prior, spam = load_model(STARTER_DIR).combiner, np.arange(200) % 2 == 0
    signals = [
        Signals({"ngram": Opinion(s, 2.0 * s - 1), "signs": Opinion(False, 1.0)}, 200) for s in spam
    ]
    weights = combiner.fit(signals, spam, prior=prior, grown=0.2).weights
    assert (
        weights["signs"] / weights["ngram"] > 0.8 * prior.weights["signs"] / prior.weights["ngram"]
    )


def test_short_texts_train_a_useful_model_without_the_starter(written):
    ham, spam = (
        [Example.of(Labelled("", e.document.message.body, e.spam)) for e in own] for own in written
    )
    rates = rates_of(pipeline.train_model(ham[:800] + spam[:800]), ham[-500:] + spam[-500:])
    assert rates.auc > 0.93
    assert rates.ham_flagged <= 0.02
    assert rates.spam_caught > 0.3


def test_only_a_bounded_sample_keeps_its_attachments(monkeypatch):
    monkeypatch.setattr(examples, "MAX_WITH_ATTACHMENTS", 3)
    mail = [mail_with(b"%PDF-1.4", body=f"note {'x' * n}") for n in range(10)]

    def kept(raws):
        found = list(
            examples.sample_attachments(
                (Example.of(Labelled("", r, False)) for r in raws), lambda e: e
            )
        )
        return {e.document.text for e in found if e.attachments}

    assert len(kept(mail)) == 3
    assert kept(mail) == kept(mail[::-1])


def test_a_missing_class_is_named(written):
    with pytest.raises(InputError, match="no spam to train on"):
        pipeline.train_model(written[0][:20])


def test_the_starter_corpus_is_large_distinct_and_what_the_starter_trained_on(written):
    ham, spam = written
    assert len(set(cluster([e.document for e in ham + spam]))) >= 2000
    trained_on = load_model(STARTER_DIR).manifest["trained_on"]
    assert trained_on["written"] == pipeline.digest_of(ham + spam), "run `make starter`"


def test_near_copies_share_a_cluster():
    texts = [INVOICE_ADVERT, MEETING_NOTE, INVOICE_ADVERT.replace("陈", "李"), "ok", "OK", "no"]
    assert cluster([Document.of_text(text) for text in texts]).tolist() == [0, 1, 0, 2, 2, 3]


def test_five_is_placed_on_unseen_ham_whichever_rule_would_raise_it():
    random = np.random.default_rng(0)

    def signals(margin):
        passage = margin + random.exponential(0.2)
        contrary = Opinion(margin < 0, -margin)
        return Signals(
            {"ngram": Opinion(margin > 0, margin, passage), "keyword_knn": contrary}, 100
        )

    def case(margin):
        view = Part("ALTERNATIVE_PART", None, signals(margin + random.normal(0, 0.3)), None)
        picture = Part("PICTURE_ALONE", None, signals(random.normal(0, 0.5)), 0.9)
        return Case(signals(margin), [view, picture], [])

    def draw(count):
        spam = np.arange(count) % 4 == 0
        return list(map(case, random.normal(np.where(spam, 1, -1), 0.4))), spam

    cases, spam = draw(8_000)
    fitted = combiner.fit([one.signals for one in cases], spam)
    ham = [one for one, is_spam in zip(cases, spam, strict=True) if not is_spam]
    calibrated = calibrate(fitted, [Ham(ham, HAM_RATE)])
    cases, spam = draw(30_000)
    rates = measure(np.array([one.score(calibrated) for one in cases]), spam)
    assert fitted.weights["keyword_knn"] == 0
    assert 0.0005 < rates.ham_flagged < 0.004
    assert rates.spam_caught > 0.9


def test_very_innocent_attachments_do_not_raise_the_bar_for_others():
    def signals(margin):
        return Signals({"ngram": Opinion(False, margin)}, 200)

    fitted = Combiner({"ngram": 5.0}, 2.0, 0.0, combiner.NO_PASSAGE, 0.0)
    patches = [Part("DOCUMENT_ALONE", None, signals(-1.0), share) for share in (0.5, 0.2, 0.02)]
    ham = [Case(signals(-1.0), parts, []) for parts in [*([one] for one in patches), *[[]] * 1000]]
    calibrated = calibrate(fitted, [Ham(ham, HAM_RATE)])
    advert = Part("PICTURE_ALONE", None, signals(2.0), 0.4)
    assert calibrated.attachment_discount < 10
    assert calibrated.part_score(advert) > 5


def test_a_polite_line_is_too_little_to_flag_mail_unless_it_gives_a_contact(scanner):
    eager = Combiner(dict.fromkeys(scanner.model.filters, 0.0) | {"ngram": 0.01}, 7.0, 0.0, 99, 0.0)

    def score(body):
        document = Document.of(read_message(mail_with(body=body)))
        return sum(eager.points(scanner.model.filters.body_signals(document)).values())

    assert score("您好，详情请见下图，谢谢。") < 5 < score("详情请电 13800138000")


def test_a_picture_under_one_line_is_the_message_and_its_link_is_not_the_line_s(scanner):
    line = Document.of(read_message(mail_with(body="您好，详情请见下图，谢谢。")))
    picture = AttachedContent((PictureContent(f"{MEETING_NOTE * 4} http://wiki.example/a"),))
    case = Case.of(scanner.model.filters, line, picture)
    assert [part.overshadowed for part in case.parts] == [0]
    assert case.signals.enough > case.signals.size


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
