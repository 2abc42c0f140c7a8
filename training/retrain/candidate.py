"""Trains a site's model on its own mail and the starter mail that fills in.

A small site has too little ham to say where the threshold belongs, and is yet to meet most kinds
of good mail. So its threshold is placed as the starter's is, on kinds of starter ham held out
whole; near-copies alone held out would put it far too low. As the site's ham grows, it takes over.
"""

from collections.abc import Sequence

import numpy as np

from filters.model import Model
from training import combiner, pipeline
from training.examples import Example
from training.retrain.samples import drawn
from training.starter import HAM_RATE as STARTER_HAM_RATE
from training.starter import kind_of

AMPLE_HAM = 500
SEED = 0


def train_candidate(site: Sequence[Example], starter: Sequence[Example]) -> Model:
    corpus = pipeline.prepare([*site, *starter], SEED)
    kinds = {id(example): kind_of(example) for example in starter}
    pairs = list(zip(corpus.examples, corpus.clusters.tolist(), strict=True))
    kind_of_cluster = {number: kinds[id(e)] for e, number in pairs if id(e) in kinds}
    names = [kind_of_cluster.get(number, str(number)) for _, number in pairs]
    held_out = pipeline.cross_validate(corpus, np.unique(names, return_inverse=True)[1], SEED)

    borrowed = np.array([id(example) in kinds for example in held_out.examples])
    share = 1 - (~borrowed & ~held_out.spam).sum() / AMPLE_HAM
    sampled = np.array([drawn(example.document, share) for example in held_out.examples])
    rows = np.flatnonzero(held_out.spam | ~borrowed | sampled)
    rates = np.where(borrowed[rows], STARTER_HAM_RATE, combiner.HAM_RATE)
    rate = float(rates[~held_out.spam[rows]].mean())
    calibration = pipeline.HeldOut(
        [held_out.examples[row] for row in rows],
        [held_out.signals[row] for row in rows],
        held_out.spam[rows],
        held_out.fixed[rows],
    )
    return pipeline.assemble(corpus, calibration, rate, SEED, starter=False)
