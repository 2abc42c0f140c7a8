"""Turns the site's labelled mail into what a candidate trains on and what judges it."""

from collections.abc import Sequence
from dataclasses import dataclass

from filters.near_copies.text_set import TextSet
from training.examples import Example
from training.retrain.holdout import split
from training.retrain.samples import Sample, clustered, distinct, settle
from training.retrain.screening import screen


@dataclass(frozen=True)
class Plan:
    training: list[Example]
    judges: list[Example]
    overruled: int
    doubted: int

    def counts(self) -> dict[str, int]:
        spam = sum(example.spam for example in self.training)
        return {
            "ham": len(self.training) - spam,
            "spam": spam,
            "overruled": self.overruled,
            "doubted": self.doubted,
        }


def make_plan(samples: Sequence[Sample], serving: TextSet, written: Sequence[Example]) -> Plan:
    """`serving` is what the serving model trained on, and `written` is the starter's corpus."""
    settled = settle(everything := clustered(samples))
    doubted = set(settled) - set(screen(settled))
    # A false label may have overruled a true one, or joined two clusters, so start again without.
    rest = [sample for sample in everything if sample not in doubted]
    believed = settle(clustered(rest)) if doubted else settled
    parts = split(believed, [serving, TextSet.of([example.document for example in written])])
    return Plan(
        training=distinct(parts.training),
        judges=[judge.example for judge in parts.judges],
        overruled=len(samples) - len(doubted) - len(believed),
        doubted=len(doubted),
    )
