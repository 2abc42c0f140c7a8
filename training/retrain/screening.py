"""Sets aside users' labels that are likely false, before they can spoil a candidate.

The gate would refuse a spoiled candidate, but then one user could stop all learning. So a quick
model checks each label, and doubts one on mail that scores like the other class. A few doubted
labels are kept, since real corrections look like that. These go:

- all of one user's spam labels, ham reports or ham of one folder, if many and most are doubted;
- all the spam labels of a user who teaches a kind of good mail as spam, at others' cost;
- the doubted labels of a class, if there are many, as when users act together;
- sent and forwarded mail that is doubted, and all the Sent of an account that sent much of it.

The admin's reports and the trusted corpus are never doubted: only the gate checks them.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from training.retrain.doubts import Checker
from training.retrain.samples import Sample, Trust

TOLERATED = 20  # doubted labels, from one user or from all
TOLERATED_SHARE = 0.1  # of a class, if that is more
TOLERATED_SENT_SHARE = 0.05
# The share of a user's ham or spam labels that must be doubted. To lose true ham costs more.
MOSTLY = {False: 2 / 3, True: 0.5}
LARGEST_USERS = 3  # whose spam labels are also checked by a model that has none of them
ROUNDS = 5


def screen(samples: Sequence[Sample]) -> list[Sample]:
    """The samples without the false labels. They must be clustered, and in key order."""
    if sum(sample.trust is Trust.USER for sample in samples) <= TOLERATED:
        return list(samples)
    kept, checker = list(samples), Checker()
    for _ in range(ROUNDS):
        doubted = checker.doubted(kept)
        # Where two parties cast doubt on each other, the one that floods the site is at fault.
        false = max(_of_liars(kept, doubted), _of_skewers(kept, checker), key=len)
        false = false or _of_crowds(kept, doubted)
        kept = [sample for sample in kept if sample not in false]
        if not false:
            break
    false = _passed_on_spam(kept, doubted)
    return [sample for sample in kept if sample not in false]


def _in_question(samples: Iterable[Sample], spam: bool) -> list[Sample]:
    return [s for s in samples if s.trust is Trust.USER and s.spam == spam and not s.passed_on]


def _by_source(samples: Iterable[Sample]) -> list[list[Sample]]:
    """Each user's reports apart from their folders, and each folder of ham by itself."""
    groups = defaultdict(list)
    for sample in samples:
        folder = "" if sample.spam else sample.folder
        groups[sample.owner, sample.reported is None, folder].append(sample)
    return [group for group in groups.values() if len(group) > TOLERATED]


def _mostly_doubted(labels: list[Sample], doubted: set[Sample]) -> bool:
    return len(doubted.intersection(labels)) > max(TOLERATED, MOSTLY[labels[0].spam] * len(labels))


def _of_liars(samples: list[Sample], doubted: set[Sample]) -> set[Sample]:
    """False ham casts doubt on true spam, and hardly the reverse, so it goes first."""
    for spam in (False, True):
        sources = _by_source(_in_question(samples, spam))
        if false := {s for labels in sources if _mostly_doubted(labels, doubted) for s in labels}:
            return false
    return set()


def _of_skewers(samples: list[Sample], checker: Checker) -> set[Sample]:
    """Many false labels of one kind vouch for each other, so they are checked without them."""
    largest = sorted(_by_source(_in_question(samples, True)), key=len)[-LARGEST_USERS:]
    for labels in reversed(largest):
        if _mostly_doubted(labels, checker.doubted_by_the_rest(samples, labels)):
            return set(labels)
    return set()


def _of_crowds(samples: list[Sample], doubted: set[Sample]) -> set[Sample]:
    for spam in (True, False):
        found = doubted.intersection(_in_question(samples, spam))
        if len(found) > max(TOLERATED, TOLERATED_SHARE * sum(s.spam == spam for s in samples)):
            return found
    return set()


def _passed_on_spam(samples: list[Sample], doubted: set[Sample]) -> set[Sample]:
    sent = Counter(sample.owner for sample in samples if sample.sent)
    doubts = Counter(sample.owner for sample in doubted if sample.sent)
    stolen = {
        who for who, n in doubts.items() if n > max(TOLERATED, TOLERATED_SENT_SHARE * sent[who])
    }
    return {s for s in samples if s.passed_on and (s in doubted or (s.sent and s.owner in stolen))}
