import pytest

from training.evaluation import Rates
from training.retrain.gate import objection


def result(flagged, caught, auc=0.99, ham=500):
    return Rates(ham, flagged, 100, caught, auc)


@pytest.mark.parametrize(
    ("candidate", "serving", "fault"),
    [
        (result(0, 90), result(0, 90), None),
        (result(3, 95), result(0, 50), None),  # what a 0.2% rate gives by chance
        (result(4, 100), result(0, 50), "flags 4 of 500"),  # no catch pays for ham
        (result(4, 90), result(3, 90), "flags 4 of 500"),  # and the allowance does not creep
        (result(1, 100, ham=12), result(0, 50, ham=12), "flags 1 of 12"),
        (result(0, 88), result(0, 90), None),
        (result(0, 87), result(0, 90), "catches 87 of 100"),
        (result(0, 60), result(2, 90), "catches 60 of 100"),
        (result(1, 80), result(40, 99), None),  # mending the ham is worth some spam
        (result(0, 0, auc=0.6), result(40, 99), "catches 0 of 100"),  # but not a useless model
    ],
)
def test_objection(candidate, serving, fault):
    reason = objection(candidate, serving)
    assert fault in reason if fault else reason is None
