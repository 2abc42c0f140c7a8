"""Train Chen et al.'s filter: mine strings, rank keywords, and let a GA thin them out."""

from training.keyword_knn.trainer import train

__all__ = ["train"]
