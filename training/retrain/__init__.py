"""One retrain: the site's mail and its serving model in, a candidate and the gate's answer out.

`plan` settles the labels and holds out the judges, the pipeline trains, and `gate` compares.
Where the site has too few judges of a class, written mail stands in: it cannot show that a
candidate is better, but it shows one that has been spoiled.
Nothing here knows where reports or models are stored.

Errors: TooLittleMail, when there is too little mail to learn from.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from filters.model import Model
from filters.near_copies.text_set import TextSet
from training.evaluation import Rates, measure, score_examples
from training.examples import Example
from training.pipeline import Training
from training.retrain.gate import objection
from training.retrain.holdout import FEWEST_JUDGES
from training.retrain.plan import make_plan
from training.retrain.samples import Sample
from training.starter import stand_in_judges, written_examples

FEWEST_TO_LEARN = 10
SEED = 0


class Refused(Exception):
    """The candidate is not shown to be as good as the serving model."""


class TooLittleMail(Refused):
    """There is no candidate yet, as on every new site."""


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
    plan = make_plan(samples, serving_trained_on, written_examples())
    if len(plan.training) < FEWEST_TO_LEARN:
        raise TooLittleMail(
            f"too little mail to learn from: {len(plan.training)} messages, and it takes"
            f" {FEWEST_TO_LEARN}; name more mail under `training`, or wait for more reports"
        )
    scant = [s for s in (False, True) if sum(j.spam == s for j in plan.judges) < FEWEST_JUDGES[s]]
    judges = plan.judges + [judge for judge in stand_in_judges() if judge.spam in scant]
    training = Training(plan.training, SEED, starter_until=starter_until)
    # Until the site's own ham has judged it, a model may only tag, as the starter does.
    model = training.model(provisional=False in scant)
    trained_on = TextSet.of([example.document for example in plan.training])
    return Candidate(
        model, trained_on, plan.counts(), _judge(model, judges), _judge(serving, judges)
    )


def _judge(model: Model, judges: list[Example]) -> Rates:
    return measure(score_examples(model, judges), np.array([judge.spam for judge in judges]))
