"""Mi & Guo's two levels: a tree for typical spam, then boosted naive Bayes for the rest."""

from filters.multilevel.classifier import Multilevel

__all__ = ["Multilevel"]

FILTER = Multilevel
