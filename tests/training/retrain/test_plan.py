import random

import pytest

from filters.near_copies.text_set import TextSet
from tests.site_mail import BAD, GOOD, example, mail
from training.examples import Example
from training.retrain.plan import make_plan
from training.retrain.samples import Sample, Trust
from training.retrain.sources import at_most

NOTHING = TextSet.of([])


def samples(topic, numbers, spam, trust=Trust.USER, owner="box", reported=None, extra=""):
    return [
        Sample.of(example(topic, n, spam, extra), trust, owner, reported and reported + n)
        for n in numbers
    ]


def site(numbers, **whose):
    return samples(GOOD, numbers, False, **whose) + samples(BAD, numbers, True, **whose)


def plan(mail, known=NOTHING):
    return make_plan(mail, known, [])


def names(examples, spam=None):
    return {e.source for e in examples if spam in (None, e.spam)}


def trained_on(made):
    return TextSet.from_bytes(TextSet.of([e.document for e in made.training]).to_bytes())


def test_judges_stay_unseen_and_plenty_as_the_site_grows():
    known, trained = NOTHING, set()
    for size in (100, 101, 200):
        made = plan(site(range(size), trust=Trust.CORPUS), known)
        known, trained = trained_on(made), names(made.training) | trained
        assert len(made.judges) == 2 * (size // 5)
        assert not names(made.judges) & trained


def test_order_of_reading_does_not_matter():
    mail = site(range(50), trust=Trust.CORPUS)
    assert names(plan(mail).judges) == names(plan(random.Random(0).sample(mail, 100)).judges)


def test_near_copies_fall_on_one_side_even_after_the_original_is_gone():
    originals = site(range(50), trust=Trust.CORPUS)
    copies = site(range(50), trust=Trust.CORPUS, extra=" and a little more")
    both = plan(originals + copies)
    assert not names(both.judges) & names(both.training)
    first = plan(originals)
    assert names(plan(copies, trained_on(first)).judges) == names(first.judges)


def test_trusted_corpus_judges_alone():
    trusted = site(range(50), trust=Trust.CORPUS)
    made = plan(trusted + site(range(50, 150)) + site(range(150, 200), reported=1.0))
    assert made.judges
    assert names(made.judges) <= names(s.example for s in trusted)


def test_reports_can_judge_but_the_newest_always_train():
    made = plan(site(range(25), trust=Trust.ADMIN, reported=1.0))
    assert len(names(made.judges, spam=False)) == 10
    assert names(made.training) >= {f"{BAD} {n}" for n in range(15, 25)}


def test_higher_trust_and_then_the_majority_overrule():
    mail = [
        *samples(GOOD, [1], False, Trust.CORPUS),
        *samples(GOOD, [1], True, Trust.ADMIN),
        *samples(BAD, [2], True, Trust.ADMIN),
        *samples(BAD, [2], False, extra=" more"),
        *(s for owner in "ab" for s in samples(BAD, [3], True, owner=owner)),
        *samples(BAD, [3], False, owner="c"),
        *(s for extra in (" x", " y") for s in samples(GOOD, [4], True, owner="a", extra=extra)),
        *samples(GOOD, [4], False, owner="b"),
    ]
    made = plan(mail)
    assert names(made.training + made.judges, spam=False) == {f"{GOOD} 1", f"{GOOD} 4"}
    assert names(made.training + made.judges, spam=True) == {f"{BAD} 2", f"{BAD} 3"}
    assert made.overruled == 5


def test_one_users_false_reports_go_and_honest_corrections_stay():
    false = samples(GOOD, range(200, 300), True, owner="liar", reported=1.0)
    honest = samples(GOOD + "+coins", range(5), True, owner="ann", reported=1.0)
    made = plan(site(range(150), trust=Trust.CORPUS) + false + honest)
    assert made.doubted == len(false)
    assert names(made.training) >= names(s.example for s in honest)


def test_false_reports_spread_over_many_users_mostly_go():
    false = [s for n in range(200, 350) for s in samples(GOOD, [n], True, owner=f"user{n}")]
    made = plan(site(range(200), trust=Trust.CORPUS) + false)
    assert len(false) - 25 <= made.doubted <= len(false)


def test_an_honest_users_many_reports_are_believed():
    new_kind = samples("coins", range(100), True, owner="ann", reported=1.0)
    assert plan(site(range(100), trust=Trust.CORPUS) + new_kind).doubted == 0


def test_sampling_spares_small_groups_and_the_newest_reports():
    reports = samples(BAD, range(60), True, reported=1.0)
    kept = at_most([*samples(GOOD, range(300), False), *reports, *samples("x", [0], True)], 81)
    assert len(kept) == 81
    assert names((s.example for s in kept), spam=True) == {"x 0"} | {
        f"{BAD} {n}" for n in range(20, 60)
    }


def filed(topic, number, owner, subject="", sent=False):
    raw = mail(topic, number).replace(b"Subject: ", f"Subject: {subject}".encode())
    made = Example.of_mail(f"{topic} {number}", raw, spam=False)
    return Sample.of(made, Trust.USER, owner, None, "Sent" if sent else "INBOX", sent)


def labels(made):
    return {(e.source, e.spam) for e in made.training + made.judges}


@pytest.mark.parametrize("subject", ["Fwd: ", "转发：", "Is this real? "])
def test_spam_that_was_forwarded_to_it_stays_spam(subject):
    copies = [filed(BAD, 1, "ann", subject, sent=True), filed(BAD, 1, "it", subject)]
    assert labels(plan(samples(BAD, [1], True, owner="ann") + copies)) == {(f"{BAD} 1", True)}


def test_a_colleagues_sent_copy_still_defends_their_mail():
    both = [*samples(GOOD, [1], True, owner="ann"), filed(GOOD, 1, "bo", sent=True)]
    assert labels(plan(both)) == {(f"{GOOD} 1", False)}


def test_a_report_overrules_its_reporters_own_folder():
    both = [*samples(BAD, [1], True, owner="ann", reported=1.0), filed(BAD, 1, "ann")]
    assert labels(plan(both)) == {(f"{BAD} 1", True)}


def test_a_stolen_accounts_sent_and_stray_forwards_go_and_honest_sent_stays():
    stolen = [filed(BAD, n, "ann", sent=True) for n in range(100, 300)]
    forwards = [filed(BAD, n, "it", "FW: ") for n in range(300, 303)]
    honest = [filed(GOOD, n, "bo", sent=True) for n in range(100, 130)]
    made = plan(site(range(60)) + stolen + forwards + honest)
    assert names(made.training + made.judges, spam=False) == {
        f"{GOOD} {n}" for n in [*range(60), *range(100, 130)]
    }
    assert made.doubted == 203


def test_one_users_false_ham_goes_and_the_spam_that_it_tied_with_returns():
    false = samples(BAD, range(90, 200), False, owner="liar", reported=1.0)
    made = plan(site(range(100)) + samples(GOOD, range(100, 200), False) + false)
    assert made.doubted == len(false)
    assert names(made.training + made.judges, spam=True) == {f"{BAD} {n}" for n in range(100)}


def test_a_user_whose_good_mail_is_unlike_the_rest_keeps_it():
    unusual = samples(BAD + "+pharmacy", range(60), False, owner="chemist")
    assert plan(site(range(100)) + unusual).doubted == 0


def test_false_reports_of_one_rare_kind_of_good_mail_go():
    rare = samples("invoices", range(25), False, owner="clerk")
    false = samples("invoices", range(100, 400), True, owner="liar", reported=1.0)
    assert (
        plan(site(range(100)) + samples(GOOD, range(100, 400), False) + rare + false).doubted == 300
    )
