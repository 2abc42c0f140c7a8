"""Turns the site's labelled mail into what a candidate trains on and what judges it."""

from collections.abc import Sequence
from dataclasses import dataclass

from filters.near_copies.text_set import TextSet
from training.examples import Example
from training.retrain.holdout import split
from training.retrain.samples import Sample, clustered, distinct, drawn, settle
from training.retrain.screening import screen


@dataclass(frozen=True)
class Plan:
    site: list[Example]
    starter: list[Example]
    judges: list[Example]
    overruled: int
    doubted: int

    @property
    def training(self) -> list[Example]:
        return self.site + self.starter

    def counts(self) -> dict[str, int]:
        spam = sum(example.spam for example in self.site)
        return {
            "ham": len(self.site) - spam,
            "spam": spam,
            "starter": len(self.starter),
            "overruled": self.overruled,
            "doubted": self.doubted,
        }


def make_plan(
    samples: Sequence[Sample], serving: TextSet, starter: Sequence[Example], starter_until: int
) -> Plan:
    """`serving` is what the serving model trained on, and `starter` the starter corpus."""
    settled = settle(everything := clustered(samples))
    doubted = set(settled) - set(screen(settled))
    # A false label may have overruled a true one, or joined two clusters, so start again without.
    rest = [sample for sample in everything if sample not in doubted]
    believed = settle(clustered(rest)) if doubted else settled
    parts = split(believed, [serving, TextSet.of([example.document for example in starter])])
    site = distinct(parts.training)
    return Plan(
        site=site,
        starter=_fill_in(site, starter, starter_until),
        judges=[judge.example for judge in parts.judges],
        overruled=len(samples) - len(doubted) - len(believed),
        doubted=len(doubted),
    )


def _fill_in(site: list[Example], starter: Sequence[Example], until: int) -> list[Example]:
    """The same share of the starter's ham and spam, or its style would come to mean one of them."""
    spam = sum(example.spam for example in site)
    share = 1 - min(spam, len(site) - spam) / until if until else 0
    return [example for example in starter if drawn(example.document, share)]
