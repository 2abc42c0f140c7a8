"""A multi-objective genetic algorithm over bit strings, with intelligent crossover.

It knows nothing of mail: `evaluate` gives a chromosome's objectives, all to be maximised. The
first objective decides who stays when the elite set overflows.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Chromosome = NDArray[np.bool_]
Evaluate = Callable[[Chromosome], tuple[float, ...]]
Crossover = Callable[[Chromosome, Chromosome, Evaluate, np.random.Generator], Sequence[Chromosome]]

POPULATION = 20
ELITE = 10
CROSSOVER_RATE = 0.6
MUTATION_RATE = 0.05
SEGMENTS = 7
# L8(2^7): in trial t, segment j comes from the second parent if t & j has odd parity.
ORTHOGONAL_ARRAY = np.array(
    [[(t & j).bit_count() % 2 for j in range(1, SEGMENTS + 1)] for t in range(SEGMENTS + 1)], bool
)


@dataclass(frozen=True)
class Individual:
    chromosome: Chromosome
    objectives: tuple[float, ...]


def dominance(objectives: Sequence[tuple[float, ...]]) -> NDArray[np.bool_]:
    """Cell (a, b) tells whether a is nowhere worse than b, and somewhere better."""
    table = np.array(objectives)
    no_worse = (table[:, None] >= table[None, :]).all(axis=2)
    return np.asarray(no_worse & ~no_worse.T)


def pareto_fitness(objectives: Sequence[tuple[float, ...]]) -> NDArray[np.intp]:
    """How many one dominates, less how many dominate it, plus the number taking part."""
    dominates = dominance(objectives)
    return np.asarray(dominates.sum(axis=1) - dominates.sum(axis=0) + len(objectives))


def main_effects(responses: NDArray[np.intp]) -> NDArray[np.intp]:
    """For each segment, the summed response with the second parent's less the first's."""
    return np.asarray(responses @ np.where(ORTHOGONAL_ARRAY, 1, -1))


def intelligent_crossover(
    first: Chromosome, second: Chromosome, evaluate: Evaluate, rng: np.random.Generator
) -> Sequence[Chromosome]:
    differing = np.flatnonzero(first != second)
    if len(differing) < SEGMENTS:
        return one_point_crossover(first, second, evaluate, rng)
    cuts = np.sort(rng.choice(np.arange(1, len(differing)), SEGMENTS - 1, replace=False))
    segment_of = np.searchsorted(cuts, np.arange(len(differing)), side="right")

    def combine(from_second: NDArray[np.bool_]) -> Chromosome:
        child = first.copy()
        child[differing] ^= from_second[segment_of]
        return child

    effects = main_effects(pareto_fitness([evaluate(combine(row)) for row in ORTHOGONAL_ARRAY]))
    best = effects > 0
    least_decisive = np.arange(SEGMENTS) == np.abs(effects).argmin()
    return combine(best), combine(best ^ least_decisive)


def one_point_crossover(
    first: Chromosome, second: Chromosome, evaluate: Evaluate, rng: np.random.Generator
) -> Sequence[Chromosome]:
    """The plain GA's crossover, which evaluates nothing."""
    head = np.arange(len(first)) < rng.integers(len(first) + 1)
    return np.where(head, first, second), np.where(head, second, first)


def evolve(
    chromosomes: Sequence[Chromosome],
    evaluate: Evaluate,
    crossover: Crossover,
    rng: np.random.Generator,
) -> Iterator[list[Individual]]:
    """Yield the elite set, best first: of the first population, then of each generation."""
    elite: list[Individual] = []
    while True:
        population = [Individual(chromosome, evaluate(chromosome)) for chromosome in chromosomes]
        elite = _elite(elite + population)
        yield elite
        parents = _select(elite + population, rng)
        offspring: list[Chromosome] = []
        for pair in zip(parents[::2], parents[1::2], strict=True):
            offspring += crossover(*pair, evaluate, rng) if rng.random() < CROSSOVER_RATE else pair
        chromosomes = [_mutate(chromosome, rng) for chromosome in offspring]


def _elite(individuals: list[Individual]) -> list[Individual]:
    unique = list({one.chromosome.tobytes(): one for one in individuals}.values())
    dominated = dominance([one.objectives for one in unique]).any(axis=0)
    front = [one for one, beaten in zip(unique, np.ravel(dominated), strict=True) if not beaten]
    return sorted(front, key=lambda one: one.objectives, reverse=True)[:ELITE]


def _select(individuals: list[Individual], rng: np.random.Generator) -> list[Chromosome]:
    """Binary tournaments on Pareto fitness."""
    fitness = pareto_fitness([one.objectives for one in individuals])
    left, right = rng.integers(len(individuals), size=(2, POPULATION))
    winners = np.where(fitness[left] >= fitness[right], left, right)
    return [individuals[winner].chromosome for winner in winners]


def _mutate(chromosome: Chromosome, rng: np.random.Generator) -> Chromosome:
    if rng.random() >= MUTATION_RATE:
        return chromosome
    mutant = chromosome.copy()
    mutant[rng.integers(len(mutant))] ^= True
    return mutant
