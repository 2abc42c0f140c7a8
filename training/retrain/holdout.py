"""Chooses the clusters that judge a candidate, and that it therefore does not train on.

A cluster may judge only if the serving model has trained on nothing like it. Clusters are drawn
by their content keys, so much the same ones are held out night after night, and they remain
fair although each version trains on all the rest.

For ham and for spam apart: the trusted corpus judges alone if it can. Otherwise the mailboxes
do, and reports make up the number, oldest first. The newest reports never judge: they are the
corrections that the retrain is for.
"""

import heapq
from collections.abc import Sequence
from dataclasses import dataclass

from filters.near_copies.text_set import TextSet
from training.retrain.samples import Sample, Trust, by_cluster

FEWEST_JUDGES = {False: 10, True: 5}  # of ham, and of spam
ENOUGH_JUDGES = 200
MOST_JUDGES = 2000
SMALL_SITE_SHARE, LARGE_SITE_SHARE = 0.2, 0.1
NEWEST_REPORTS = 10
SECONDS_A_DAY = 86_400

Cluster = list[Sample]


@dataclass(frozen=True)
class Split:
    training: list[Sample]
    judges: list[Sample]  # one of each cluster held out


def split(samples: Sequence[Sample], trained_on: Sequence[TextSet]) -> Split:
    clusters = by_cluster(samples)
    held = []
    for spam in (False, True):
        held += _hold([c for c in clusters if all(s.spam == spam for s in c)], spam, trained_on)
    numbers = {cluster[0].cluster for cluster in held}
    return Split(
        training=[sample for sample in samples if sample.cluster not in numbers],
        judges=[min(cluster, key=lambda s: (-s.trust, s.key)) for cluster in held],
    )


def _hold(clusters: list[Cluster], spam: bool, trained_on: Sequence[TextSet]) -> list[Cluster]:
    trusted, filed, reported = [], [], []
    for cluster in sorted(clusters, key=lambda c: min(sample.key for sample in c)):
        if any(sample.trust is Trust.CORPUS for sample in cluster):
            trusted.append(cluster)
        elif _last_report(cluster):
            reported.append(cluster)
        else:
            filed.append(cluster)
    fewest = FEWEST_JUDGES[spam]
    held = _untrained(trusted, _quota(len(trusted), fewest), trained_on)
    if len(held) >= fewest:
        return held
    held += _untrained(filed, _quota(len(filed), fewest), trained_on)
    newest = {c[0].cluster for c in heapq.nlargest(NEWEST_REPORTS, reported, key=_last_report)}
    older = [cluster for cluster in reported if cluster[0].cluster not in newest]
    older.sort(key=lambda cluster: _last_report(cluster) // SECONDS_A_DAY)
    wanted = min(_quota(len(reported), fewest), ENOUGH_JUDGES - len(held))
    return held + _untrained(older, wanted, trained_on)


def _quota(clusters: int, fewest: int) -> int:
    share = max(min(clusters * SMALL_SITE_SHARE, ENOUGH_JUDGES), clusters * LARGE_SITE_SHARE)
    return min(max(int(share), fewest), clusters // 2, MOST_JUDGES)


def _untrained(
    clusters: list[Cluster], wanted: int, trained_on: Sequence[TextSet]
) -> list[Cluster]:
    found: list[Cluster] = []
    for cluster in clusters:
        if len(found) >= wanted:
            break
        if not any(s.example.document in record for s in cluster for record in trained_on):
            found.append(cluster)
    return found


def _last_report(cluster: Cluster) -> float:
    return max(sample.reported or 0.0 for sample in cluster)
