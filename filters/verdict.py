"""What the filters conclude. A verdict holds no action: only policy turns it into one."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

SPAM_THRESHOLD = 5.0
GTUBE_SCORE = 1000.0


class Evidence(NamedTuple):
    """One finding. Positive scores lean spam. The description may quote the message."""

    symbol: str
    score: float
    description: str


class Opinion(NamedTuple):
    """One filter's own answer. The score is on that filter's scale; higher is more like spam."""

    spam: bool
    score: float
    passage: float | None = None  # the score of the most spam-like passage, if it has one
    reasons: tuple[Evidence, ...] = ()  # if given, they sum to the score and are shown one by one


@dataclass(frozen=True)
class Verdict:
    """The evidence on a message, which sums to its score.

    `provisional` marks a verdict of the starter model, which knows nothing of the site's mail:
    policy may tag on it, but never refuses mail for it.
    """

    evidence: tuple[Evidence, ...]
    opinions: Mapping[str, Opinion] = field(default_factory=dict)
    provisional: bool = False

    @property
    def score(self) -> float:
        return sum(e.score for e in self.evidence)
