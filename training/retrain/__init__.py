"""One retrain: the site's mail and its serving model in, a candidate and the gate's answer out.

`plan` settles the labels and holds out the judges, `candidate` trains, and `gate` compares.
Nothing here knows where reports or models are stored.

Errors: Refused, when there is too little mail to judge a candidate.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from filters.model import Model
from filters.near_copies.text_set import TextSet
from training.evaluation import Rates, measure, score_documents
from training.examples import Example
from training.retrain.candidate import train_candidate
from training.retrain.gate import objection
from training.retrain.holdout import FEWEST_JUDGES
from training.retrain.plan import make_plan
from training.retrain.samples import Sample
from training.starter import starter_examples


class Refused(Exception):
    """The candidate is not shown to be as good as the serving model."""


@dataclass(frozen=True)
class Candidate:
    model: Model
    trained_on: TextSet
    counts: dict[str, int]  # of the messages used and set aside
    rates: Rates  # on the held-out mail
    serving_rates: Rates  # on the same mail

    @property
    def objection(self) -> str | None:
        """The gate's answer: why this must not replace the serving model, or None."""
        return objection(self.rates, self.serving_rates)


def retrain(
    samples: Sequence[Sample], serving: Model, serving_trained_on: TextSet, starter_until: int
) -> Candidate:
    plan = make_plan(samples, serving_trained_on, starter_examples(), starter_until)
    _require_judges(plan.judges)
    model = train_candidate(plan.site, plan.starter)
    trained_on = TextSet.of([example.document for example in plan.training])
    rates = _judge(model, plan.judges), _judge(serving, plan.judges)
    return Candidate(model, trained_on, plan.counts(), *rates)


def _require_judges(judges: list[Example]) -> None:
    spam = sum(judge.spam for judge in judges)
    ham = len(judges) - spam
    if ham < FEWEST_JUDGES[False] or spam < FEWEST_JUDGES[True]:
        raise Refused(
            f"too little mail to judge a candidate: {ham} good and {spam} spam messages can be"
            f" held out, and it takes {FEWEST_JUDGES[False]} and {FEWEST_JUDGES[True]};"
            " name more mail under `training`, or wait for more reports"
        )


def _judge(model: Model, judges: list[Example]) -> Rates:
    scores = score_documents(model, [judge.document for judge in judges])
    return measure(scores, np.array([judge.spam for judge in judges]))
