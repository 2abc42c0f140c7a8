"""Train Mi & Guo's filter: a C4.5 tree on the properties, then AdaBoost over naive Bayes."""

from training.multilevel.trainer import train

__all__ = ["train"]
