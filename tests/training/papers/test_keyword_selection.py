"""Chen et al.'s algorithms, on examples small enough to work by hand."""

from itertools import combinations, islice

import numpy as np
import pytest
from scipy.sparse import csr_array

from filters.segmentation import WordSet
from training.keyword_knn import genetic
from training.keyword_knn.candidates import NOT_A_TEMPLATE, Candidates, Trial
from training.segmentation.dictionary import build_dictionary
from training.segmentation.frequent_strings import frequent_strings, net_counts
from training.segmentation.sampling import distinct, evenly
from training.segmentation.terms import Terms


def test_net_frequency():
    # 发票 occurs three times, twice of them inside 代开发票.
    texts = ["可代开发票吗", "我司代开发票优惠", "请寄发票来"]
    assert net_counts(texts) == {"代开发票": 2, "发票": 1}
    assert frequent_strings(texts) == ["代开发票"]


def test_a_repeated_passage_gives_no_words():
    assert frequent_strings(["本公司长期对外提供各类服务"] * 2) == []


def test_information_gain():
    # Word 1 is in all spam and no ham; word 2 in everything; word 3 in one spam of two:
    # 1 - 3/4 * H(1/3) = 0.3113.
    terms = Terms.of([np.array(keys) for keys in ([1, 2, 3, 3], [1, 2], [2], [2])])
    gains = terms.information_gain(np.array([True, True, False, False]))
    assert gains == pytest.approx([1, 0, 0.3113], abs=1e-4)


def test_a_sample_has_one_of_each_cluster_and_takes_the_classes_in_turns():
    spam = np.array([0, 0, 0, 0, 0, 1, 1, 1], bool)
    clusters = np.array([0, 1, 2, 3, 3, 3, 4, 4])
    sample = evenly(distinct(spam, clusters, np.random.default_rng(0)), spam)
    assert sorted(clusters[sample]) == [0, 1, 2, 3, 3, 4]
    assert spam[sample[:2]].sum() == spam[sample[2:4]].sum() == 1


def test_pareto_fitness():
    # The first dominates the second and the fourth; the second and third dominate the fourth.
    objectives = [(0.9, -10, -5), (0.8, -10, -5), (0.7, -3, -9), (0.7, -12, -9)]
    assert genetic.pareto_fitness(objectives).tolist() == [2 + 4, 1 - 1 + 4, 1 + 4, -3 + 4]


def test_equals_do_not_dominate_each_other():
    assert genetic.pareto_fitness([(1, 1), (1, 1)]).tolist() == [2, 2]


def test_any_two_columns_of_l8_hold_each_pair_twice():
    for left, right in combinations(genetic.ORTHOGONAL_ARRAY.T, 2):
        assert np.bincount(2 * left + right).tolist() == [2, 2, 2, 2]


def test_main_effects():
    # Column 1 is set in trials 1, 3, 5, 7: (1 + 1 + 9 + 6) - (3 + 4 + 5 + 2) = 3.
    # Column 4 is set in trials 4 to 7: (5 + 9 + 2 + 6) - (3 + 1 + 4 + 1) = 13.
    effects = genetic.main_effects(np.array([3, 1, 4, 1, 5, 9, 2, 6]))
    assert effects.tolist() == [3, -5, 1, 13, -13, 7, 1]


def test_intelligent_crossover_reasons_out_a_child_that_it_never_tried():
    first = np.array([1, 1, 0, 0, 0, 0, 0, 0, 0], bool)
    second = np.array([1, 0, 1, 1, 1, 1, 1, 1, 0], bool)
    worth = np.array([1, 9, 8, 7, 6, 5, 4, 0.1, 1])
    tried = []

    def evaluate(chromosome):
        tried.append(chromosome.tolist())
        return (float(worth @ chromosome),)

    best, other = genetic.intelligent_crossover(first, second, evaluate, np.random.default_rng(0))
    assert len(tried) == 8
    assert best[:7].all()
    assert not best[8]
    assert best.tolist() not in tried
    assert np.flatnonzero(best != other).tolist() == [7]


def test_the_elite_never_gets_worse_and_intelligent_crossover_climbs_faster():
    def climb(crossover):
        rng = np.random.default_rng(0)
        first = list(rng.random((genetic.POPULATION, 200)) < 0.5)
        elites = genetic.evolve(first, lambda bits: (int(bits.sum()),), crossover, rng)
        return [elite[0].objectives[0] for elite in islice(elites, 10)]

    plain, intelligent = climb(genetic.one_point_crossover), climb(genetic.intelligent_crossover)
    assert plain == sorted(plain)
    assert intelligent == sorted(intelligent)
    assert intelligent[-1] > plain[-1] > plain[0]


def test_a_template_never_votes_for_itself():
    # The last, a spam, is nearest to itself and next to a ham.
    vectors = csr_array(np.array([[4, 0], [4, 1], [0, 4], [1, 4], [4, 3]], np.float32))
    spam = np.array([0, 0, 1, 1, 1], bool)
    candidates = Candidates(
        build_dictionary({}), WordSet.of([]), np.arange(2), np.ones(2), vectors, spam
    )
    everything = np.ones(7, bool)
    assert candidates.accuracy(everything, Trial(vectors, spam, np.full(5, NOT_A_TEMPLATE))) == 1
    own = Trial(vectors, spam, np.arange(5))
    assert candidates.objectives(everything, own, 1) == pytest.approx(((1 + 2 / 3) / 2, -2, -5))
    # With three votes, each ham has one ham and two spam for neighbours.
    assert candidates.accuracy(everything, own, neighbours=3) == pytest.approx((0 + 2 / 3) / 2)
