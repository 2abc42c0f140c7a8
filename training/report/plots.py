"""The report's plots, as inline SVG."""

import io

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from numpy.typing import NDArray

from filters.verdict import SPAM_THRESHOLD
from training.evaluation import Floats, measure

_HAM_COLOUR, _SPAM_COLOUR = "#2166ac", "#d6604d"
_BINS = 50
_PLOTTED_WITHIN = 40.0  # points; GTUBE would flatten the rest


def roc(scores: Floats, is_spam: NDArray[np.bool_]) -> str:
    figure, axes = _figure("ROC", "ham flagged (%, log scale)", "spam caught (%)")
    ham = np.sort(scores[~is_spam])[::-1]
    spam = np.sort(scores[is_spam])
    flagged = np.maximum(np.arange(len(ham) + 1), 0.5) / len(ham) * 100
    caught = 100 - np.searchsorted(spam, np.append(ham, -np.inf), side="right") / len(spam) * 100
    axes.step(flagged, caught, where="post", color=_HAM_COLOUR)
    at_default = measure(scores, is_spam)
    point = (flagged[at_default.flagged], at_default.caught / len(spam) * 100)
    axes.plot(*point, "o", color=_SPAM_COLOUR, label=f"threshold {SPAM_THRESHOLD}")
    axes.set_xscale("log")
    axes.xaxis.set_major_formatter("{x:g}")
    axes.legend(loc="lower right")
    return _svg(figure)


def histograms(scores: Floats, is_spam: NDArray[np.bool_]) -> str:
    figure, axes = _figure("Scores", "score", "share of the class (%)")
    scores = scores.clip(-_PLOTTED_WITHIN, _PLOTTED_WITHIN)
    bins = np.histogram_bin_edges(scores, _BINS).tolist()
    for name, chosen, colour in (
        ("ham", ~is_spam, _HAM_COLOUR),
        ("spam", is_spam, _SPAM_COLOUR),
    ):
        if count := int(chosen.sum()):
            shares = np.full(count, 100 / count)
            axes.hist(scores[chosen], bins, weights=shares, color=colour, alpha=0.65, label=name)
    axes.axvline(SPAM_THRESHOLD, color="black", linestyle="--", linewidth=1)
    axes.legend()
    return _svg(figure)


def _figure(title: str, x_label: str, y_label: str) -> tuple[Figure, Axes]:
    figure = Figure(figsize=(5.2, 3.6), layout="constrained")
    axes = figure.add_subplot(title=title, xlabel=x_label, ylabel=y_label)
    axes.grid(alpha=0.25)
    return figure, axes


def _svg(figure: Figure) -> str:
    buffer = io.StringIO()
    figure.savefig(
        buffer, format="svg", metadata=dict.fromkeys(("Date", "Creator", "Type", "Format"))
    )
    return "<svg" + buffer.getvalue().partition("<svg")[2]
