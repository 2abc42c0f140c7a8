"""A binary decision tree over numeric properties, as training's C4.5 leaves it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np

from filters.text_filter import Arrays

LEAF = -1


class Node(NamedTuple):
    attribute: int  # LEAF, or the property that is tested
    threshold: float  # at or below it go to the next node, above it to `above`
    above: int
    positive: bool  # a leaf's answer


@dataclass(frozen=True)
class Tree:
    nodes: tuple[Node, ...]  # in preorder

    def decide(self, values: Sequence[float]) -> bool:
        return self.nodes[self.leaf_of(values)].positive

    def leaf_of(self, values: Sequence[float]) -> int:
        at = 0
        while (node := self.nodes[at]).attribute != LEAF:
            at = at + 1 if values[node.attribute] <= node.threshold else node.above
        return at

    def to_arrays(self) -> Arrays:
        return {"tree": np.array(self.nodes, np.float64)}

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> Self:
        return cls(
            tuple(
                Node(int(attribute), threshold, int(above), bool(positive))
                for attribute, threshold, above, positive in arrays["tree"].tolist()
            )
        )
