"""Mi & Guo's algorithms, on examples small enough to work by hand."""

import math
from array import array

import numpy as np
import pytest
from scipy.sparse import csr_array

from filters.multilevel.features import Features
from filters.properties import Contact, Properties
from filters.segmentation import WordSet
from filters.sparse import Vector
from training.multilevel.boosting import Boosting, boost, naive_bayes, reweigh
from training.multilevel.c45 import best_split, error_limit, grow
from training.multilevel.topics import topic_words
from training.multilevel.trainer import DEFAULTS, Reading, Settings, fit

PLAIN_ADABOOST = Boosting(ham_cost=1, step=1, graded=False)
NO_WORDS = np.empty(0, np.int64)


def test_gain_ratio():
    # Of 8 cases 4 are positive. At <= 1 go 3 negatives; above, 4 positives and a negative.
    # Gain 1 - 5/8 * H(1/5) = 0.5488; split information H(3/8) = 0.9544.
    split = best_split(
        np.array([1.0, 1, 1, 2, 2, 2, 2, 2]), np.array([0, 0, 0, 0, 1, 1, 1, 1], bool)
    )
    assert (split.threshold, split.gain) == (1, pytest.approx(0.5488, abs=1e-4))
    assert split.gain_ratio == pytest.approx(0.5488 / 0.9544, abs=1e-4)


def test_a_gain_pays_for_the_choice_of_threshold():
    # A clean split of 8 cases, among the 5 that leave two on each side.
    split = best_split(np.arange(8.0), np.arange(8) > 3)
    assert (split.threshold, split.gain) == (3, pytest.approx(1 - math.log2(5) / 8))


def test_gain_ratio_and_not_gain_chooses_the_test():
    # Of 100 + 100 cases, attribute 0 parts them 80:20 and 20:80 (gain and ratio 0.278), and
    # attribute 1 sets 40 positives apart (gain 0.236, ratio 0.328). Attribute 2 lowers the average.
    at = np.arange(200)
    positive = at < 100
    cases = np.column_stack([(at < 80) | (at >= 180), at < 40, (at < 55) | (at >= 155)]) * 1.0
    assert grow(cases, positive).nodes[0].attribute == 1


def test_error_limit():
    # Without an error the limit p solves (1 - p)^6 = 0.25; with one in two, 1 - p^2 = 0.25.
    assert error_limit(0, 6) == pytest.approx(0.206, abs=1e-3)
    assert error_limit(1, 2) == pytest.approx(math.sqrt(0.75))


def test_a_test_that_changes_no_answer_is_pruned():
    cases = np.repeat([[0.0], [1.0]], 20, axis=0)
    positive = np.arange(40) < 2
    assert best_split(cases[:, 0], positive).gain > 0
    assert len(grow(cases, positive).nodes) == 1


def test_the_tree_learns_a_corner():
    cases = np.array([(x, y) for x in range(10) for y in range(10)], float)
    positive = (cases[:, 0] > 3) & (cases[:, 1] > 5)
    tree = grow(cases, positive)
    assert len(tree.nodes) == 5
    assert [tree.decide(case) for case in cases] == positive.tolist()


def test_naive_bayes():
    # With one added, spam has the words 4:2 and ham 1:3.
    vectors = csr_array([[3.0, 1], [0, 2]])
    slopes, bias = naive_bayes(vectors, np.array([True, False]), np.array([0.5, 0.5]), 1)
    assert np.exp(slopes) == pytest.approx([(4 / 6) / (1 / 4), (2 / 6) / (3 / 4)])
    assert bias == 0


@pytest.mark.parametrize(
    ("votes", "ham_cost", "expected"),
    [
        ([1, 1, 1, -1], 1, [1 / 6, 1 / 6, 3 / 6, 1 / 6]),
        ([1, 1, 1, -1], 2, [1 / 9, 1 / 9, 6 / 9, 1 / 9]),
        ([-1, 1, -1, -1], 2, [3 / 6, 1 / 6, 1 / 6, 1 / 6]),
    ],
)
def test_one_boosting_round(votes, ham_cost, expected):
    # One mistake in four: the say is ln(3) / 2, and the mistake gains a factor 3 on the others.
    spam = np.array([True, True, False, False])
    settings = Boosting(ham_cost=ham_cost, step=1)
    say, weights = reweigh(np.full(4, 0.25), np.array(votes), spam, settings)
    assert say == pytest.approx(math.log(3) / 2)
    assert weights == pytest.approx(expected)


def test_boosting_mends_what_one_classifier_gets_wrong():
    rows = np.array([[1.0, 0]] * 6 + [[0.8, 0.2]] * 2 + [[0, 1]] * 6)
    spam = np.arange(14) < 6

    def mistakes(settings):
        committee = boost(csr_array(rows), spam, np.full(14, 1 / 14), settings)
        return sum(
            (committee.vote(Vector(array("i", [0, 1]), array("d", row))) > 0) != label
            for row, label in zip(rows, spam, strict=True)
        )

    assert mistakes(Boosting(classifiers=1)) == 2
    assert mistakes(PLAIN_ADABOOST) == 0


def test_part_c_is_the_mean_weight_plus_mean_score_times_count():
    features = Features(WordSet(np.array([7])), np.array([2.0]), 1.0, np.array([0, 0.5, 2, 0, 0]))
    properties = Properties(20, 4, (Contact("qq", "123456"),), 0, 0)
    vector = features.vector(array("q", [7, 7, 7, 9]), properties)
    expected = np.array([2 * 2, 1, 1 + 0.5 * 4, 1 + 2 * 1, 1, 1])
    assert vector.columns.tolist() == [0, 1, 2, 3, 4, 5]
    assert vector.values == pytest.approx(expected / np.linalg.norm(expected))


def test_topics_bring_in_the_neighbours_of_a_messages_words():
    rng = np.random.default_rng(0)
    set_aside = [rng.integers(60, size=12) + 1000 * (at % 2) for at in range(400)]
    words = topic_words(set_aside, [np.arange(10)], seed=0)
    assert words.max() < 60
    assert np.count_nonzero(words >= 10) >= 40


@pytest.mark.parametrize(
    ("ham_alike", "settings", "settled"),
    [(0, DEFAULTS, True), (20, DEFAULTS, False), (20, Settings(max_leaf_ham=1), True)],
)
def test_level_1_settles_only_what_no_ham_resembles(ham_alike, settings, settled):
    loud, quiet = Properties(60, 9, (Contact("mobile", "1"),), 3, 2), Properties(30, 2, (), 0, 0)
    kinds = [loud] * (100 + ham_alike) + [quiet] * 100
    readings = [Reading(np.array([at % 5]), kind) for at, kind in enumerate(kinds)]
    model = fit(readings, np.arange(len(kinds)) < 100, NO_WORDS, settings)
    assert model.is_typical(loud) is settled
    assert not model.is_typical(quiet)
