"""Place 5.0, and the bars of every rule that can raise a score, on good mail that was held out.

The offset is set first, then the bar for passages, then the discount for attachments. Last, whole
scores are checked, and everything is moved up together if too much ham still reaches 5.0.

A site's own ham says little while there is little of it. So each value starts as the starter's,
rises at once if the site's ham demands that, and falls only as the site's ham grows.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from filters.combiner import FALL_BELOW_BAR, RISE_ABOVE_BAR, Combiner
from filters.scanner import Case
from filters.verdict import SPAM_THRESHOLD
from training.evaluation import Floats

HAM_RATE = 0.002
ADDED_RATE = 0.004  # how much more ham may be flagged when it has a signature or a business card
AMPLE_HAM = 1000
_TAIL_SHARE = 0.01
_LEAST_TAIL = 10
_PASSAGE_SHARE = 0.75  # of the rate; most of that ham is flagged as a whole anyway
_SCANT_HAM_POINTS = 1.5  # the least lead over even odds that spam needs, with no ham and no prior
# Of the starter's margin. Mail that is unlike the site's is still judged by the starter's weights.
_LEAST_OF_STARTERS = 0.35
_LEAST_OF_STARTERS_BAR = 0.45
_LIFT_POINTS, _MOST_LIFT, _HAM_THAT_SHOWS_LIFT = 0.11, 2.0, 100
_DISCOUNTS = (6.0, 20.0)


class Ham(NamedTuple):
    """Good mail of one sort, and the share of it that may be flagged."""

    cases: Sequence[Case]
    rate: float


def calibrate(fitted: Combiner, sorts: Sequence[Ham], prior: Combiner | None = None) -> Combiner:
    """The first sort is the ordinary ham, whose amount says how far the others are trusted."""
    trust = min(1.0, len(sorts[0].cases) / AMPLE_HAM)
    ngram_weight = fitted.weights["ngram"]

    def settle(
        needed: Callable[[Case], float | None], start: float, rate_share: float = 1
    ) -> float:
        """The value that all but the allowed share of each sort need no more than."""
        sure, estimated = start, -math.inf
        for cases, rate in sorts:
            values = np.array([value for case in cases if (value := needed(case)) is not None])
            if len(values) > 1:
                estimated = max(estimated, threshold(values, rate * rate_share))
                sure = max(sure, min(values.max(), threshold(values, max(rate, 1 / len(values)))))
        return float(start if estimated == -math.inf else sure + trust * (estimated - sure))

    start, least = SPAM_THRESHOLD + _SCANT_HAM_POINTS, -math.inf
    if prior and ngram_weight:  # the margin at which the starter says spam, in the new points
        at_zero = (SPAM_THRESHOLD - prior.offset) * ngram_weight / prior.weights["ngram"]
        start, least = fitted.offset + at_zero, fitted.offset + at_zero * _LEAST_OF_STARTERS
    level = max(least, settle(lambda case: case._replace(parts=[]).score(fitted), start))
    combiner = replace(fitted, offset=fitted.offset + SPAM_THRESHOLD - level)
    if ngram_weight:
        start = prior.passage_bar if prior else _SCANT_HAM_POINTS / ngram_weight
        bar = settle(lambda case: _bar_needed(combiner, case), start, _PASSAGE_SHARE)
        least = prior.passage_bar * _LEAST_OF_STARTERS_BAR if prior else 0.0
        combiner = replace(combiner, passage_bar=max(bar, least))
    discount = settle(
        lambda case: _discount_needed(combiner, case), prior.attachment_discount if prior else 0
    )
    combiner = replace(combiner, attachment_discount=float(np.clip(discount, *_DISCOUNTS)))
    excess = max(0.0, settle(lambda case: case.score(combiner), SPAM_THRESHOLD) - SPAM_THRESHOLD)
    bar = combiner.passage_bar + excess / (ngram_weight or 1)
    return replace(combiner, offset=combiner.offset - excess, passage_bar=bar)


def made_cautious(prior: Combiner, ham: int, spam: int) -> Combiner:
    """The starter's combiner, with 5.0 moved up for a site that has given mostly spam.

    Learning spam also lifts the good mail nearest to it, by about the root of its amount. With
    little ham at hand, nothing holds that mail down or shows that it has risen.
    """
    lift = min(_MOST_LIFT, _LIFT_POINTS * math.sqrt(max(0, spam - ham)))
    lift *= max(0.0, 1 - ham / _HAM_THAT_SHOWS_LIFT)
    bar = prior.passage_bar + lift / prior.weights["ngram"]
    return replace(prior, offset=prior.offset - lift, passage_bar=bar)


def threshold(ham: Floats, rate: float) -> float:
    """The score that `rate` of unseen ham would reach.

    The few highest scores are too noisy to read it from, so an exponential tail is fitted.
    """
    ranked = np.sort(ham)[::-1]
    tail = min(max(_LEAST_TAIL, round(len(ham) * max(_TAIL_SHARE, 2 * rate))), len(ham) - 1)
    spread = float(ranked[:tail].mean() - ranked[tail])
    return float(ranked[tail]) + spread * math.log(tail / (len(ham) * rate))


def _other_points(combiner: Combiner, case: Case) -> float:
    return sum(combiner.reason_points(case.signals).values()) + case.fixed_points


def _bar_needed(combiner: Combiner, case: Case) -> float | None:
    """The bar at which this message's best passage would bring it to just 5.0."""
    if case.signals.passage is None:
        return None
    other = _other_points(combiner, case) + combiner.wording_points(case.signals).get(
        "SIGNATURE", 0
    )
    slope = FALL_BELOW_BAR if other > 0 else RISE_ABOVE_BAR
    return case.signals.passage + other / (slope * combiner.weights["ngram"])


def _discount_needed(combiner: Combiner, case: Case) -> float | None:
    """The discount at which this message's attachments would bring it to just 5.0.

    It is never below 0, or a few very innocent files would spread the tail and so raise it.
    """
    other = _other_points(combiner, case)
    other /= FALL_BELOW_BAR if other > 0 else 1
    needs = [
        (sum(combiner.wording_points(part.signals).values()) + other - SPAM_THRESHOLD)
        / part.overshadowed
        for part in case.parts
        if part.overshadowed
    ]
    return max(0.0, *needs) if needs else None
