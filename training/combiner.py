"""Fit the combiner's weights on out-of-fold signals.

No weight may be negative, and every filter but `ngram` must earn its weight against a penalty, so
a weak filter cannot drag the verdict down. With little mail, the weights stay near the starter's.
"""

from collections.abc import Collection, Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import expit

from filters.combiner import Combiner, Signals
from filters.text_filter import NAMES
from filters.verdict import SPAM_THRESHOLD
from training.evaluation import Floats

_LEAD_PENALTY, _OTHER_PENALTY = 0.02, 1.0  # on the weight of `ngram`, and of each other filter
_BREVITY_PENALTY = 0.5
_PRIOR_PENALTY = 2.0
_LEAST_NGRAM_WEIGHT = 1.0
_LEAST_OF_STARTERS_SIGNS = 0.35
NO_PASSAGE = 1e3  # a bar that no passage clears


def fit(
    signals: Sequence[Signals],
    spam: NDArray[np.bool_],
    weights: Floats | None = None,
    inputs: Collection[str] = NAMES,
    prior: Combiner | None = None,
    grown: float = 0.0,
) -> Combiner:
    """A combiner that puts even odds at 5.0, and has no bars yet: `calibration` sets those.

    `grown` runs from 0 for a site with no mail to 1 for one that no longer needs the prior.
    """
    names = [name for name in NAMES if name in inputs]
    rows = [
        [
            *(s.opinions[name].score if name in s.opinions else 0.0 for name in names),
            -s.brevity,
            1.0,
        ]
        for s in signals
    ]
    design = np.array(rows).reshape(-1, len(names) + 2)
    lead = "ngram" if "ngram" in names else None
    others = _OTHER_PENALTY if lead else _LEAD_PENALTY
    penalties = np.array(
        [*(_LEAD_PENALTY if n == lead else others for n in names), _BREVITY_PENALTY, 0]
    )
    start = np.zeros(len(penalties))
    if prior:
        start[:-1] = *(prior.weights.get(name, 0.0) for name in names), prior.brevity_weight
        start *= 1 - grown
        penalties[:-1] += _PRIOR_PENALTY * (1 - grown)
    bounds = [(_LEAST_NGRAM_WEIGHT * (name == lead), None) for name in names] + [
        (0, None),
        (None, None),
    ]
    # Both classes weigh the same. Platt's targets, just short of 0 and 1, keep the weights finite.
    weights = np.ones(len(spam)) if weights is None else weights
    counts = np.where(spam, weights[spam].sum(), weights[~spam].sum())
    targets = np.where(spam, counts + 1, 1) / (counts + 2)
    shares = weights * weights.sum() / (2 * counts)

    def loss(solution: Floats) -> tuple[float, Floats]:
        odds, moved = design @ solution, solution - start
        value = shares @ (np.logaddexp(0, odds) - targets * odds) + penalties @ moved**2
        return float(value), design.T @ (shares * (expit(odds) - targets)) + 2 * penalties * moved

    *fitted, brevity, intercept = minimize(loss, start, jac=True, bounds=bounds).x.tolist()
    named = dict.fromkeys(NAMES, 0.0) | dict(zip(names, fitted, strict=True))
    if prior and lead and "signs" in names:
        named["signs"] = max(named["signs"], _least_signs(prior, grown) * named[lead])
    return Combiner(named, SPAM_THRESHOLD + intercept, brevity, NO_PASSAGE, attachment_discount=0.0)


def _least_signs(prior: Combiner, grown: float) -> float:
    """The least weight of `signs`, for each unit of that of `ngram`.

    Within a site's own mail the wording decides nearly everything, since its campaigns and its
    newsletters repeat. The signs earn their weight on senders that are new, which no fold shows.
    """
    share = 1 - grown * (1 - _LEAST_OF_STARTERS_SIGNS)
    return share * prior.weights.get("signs", 0.0) / prior.weights["ngram"]
