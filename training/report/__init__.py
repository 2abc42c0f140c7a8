"""One self-contained page on a model's results. It loads nothing, and mail in it is only text."""

from collections.abc import Iterable, Sequence
from html import escape
from pathlib import Path

from filters.verdict import SPAM_THRESHOLD
from training.evaluation import Judged, accuracy_by_filter, measure, percent, scores_and_labels
from training.plotting import NO_PLOTS, can_plot

MAX_MISTAKES = 25  # of each class
_THRESHOLDS = (2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 10.0, 12.0, 15.0)
_POLICY = "default-src 'none'; style-src 'unsafe-inline'"


def render(judged: Sequence[Judged], model_id: str) -> str:
    scores, spam = scores_and_labels(judged)
    rates = measure(scores, spam)
    summary = (
        f"Model {escape(model_id)} on {rates.ham} ham and {rates.spam} spam. At 5.0 it flags"
        f" {percent(rates.ham_flagged, 2)} of the ham and catches {percent(rates.spam_caught)}"
        " of the spam."
    )
    filters = []
    if rates.auc is not None:
        summary += (
            f" At 1% of the ham it catches {percent(rates.caught_at_1_percent)};"
            f" 1−AUC is {percent(1 - rates.auc, 3)}."
        )
        rows = ((name, percent(value)) for name, value in accuracy_by_filter(judged).items())
        filters = ["<h2>Each filter by itself</h2>", _table(("filter", "balanced accuracy"), rows)]
    return "\n".join(
        [
            '<!doctype html><html lang="en"><meta charset="utf-8">',
            f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">',
            '<meta name="viewport" content="width=device-width"><title>milterd evaluation</title>',
            f"<style>{(Path(__file__).parent / 'report.css').read_text()}</style>",
            f"<h1>milterd evaluation</h1><p>{summary}</p>",
            *_figures(judged, with_roc=rates.auc is not None),
            "<h2>Thresholds</h2>",
            _table(("threshold", "ham flagged", "spam caught"), _thresholds(judged)),
            *filters,
            _mistakes("Ham that was flagged", [j for j in judged if not j.spam and j.is_mistake]),
            _mistakes("Spam that was missed", [j for j in judged if j.spam and j.is_mistake]),
            "</html>\n",
        ]
    )


def _figures(judged: Sequence[Judged], with_roc: bool) -> list[str]:
    if not can_plot():
        return [f"<p>{escape(NO_PLOTS)}</p>"]
    from training.report import plots  # matplotlib takes a second to load

    scores, spam = scores_and_labels(judged)
    roc = [plots.roc(scores, spam)] if with_roc else []
    return [*roc, plots.histograms(scores, spam)]


def _thresholds(judged: Sequence[Judged]) -> Iterable[Sequence[str]]:
    scores, spam = scores_and_labels(judged)
    for threshold in _THRESHOLDS:
        rates = measure(scores, spam, threshold)
        yield (
            f"{threshold:.1f}",
            f"{rates.flagged} ({percent(rates.ham_flagged, 2)})",
            f"{rates.caught} ({percent(rates.spam_caught)})",
        )


def _mistakes(title: str, mistakes: list[Judged]) -> str:
    worst_first = sorted(mistakes, key=lambda j: -abs(j.verdict.score - SPAM_THRESHOLD))
    rows = [
        (
            f"{mistake.verdict.score:.1f}",
            f"<bdi>{escape(mistake.excerpt)}</bdi><small>{escape(mistake.source)}</small>",
            _reasons(mistake),
        )
        for mistake in worst_first[:MAX_MISTAKES]
    ]
    table = _table(("score", "message", "reasons"), rows, "mistakes") if rows else "<p>None.</p>"
    return f"<h2>{title}, worst first</h2>{table}"


def _reasons(mistake: Judged) -> str:
    items = (
        f"<li><b>{e.score:+.1f} {escape(e.symbol)}</b> {escape(e.description)}</li>"
        for e in mistake.verdict.evidence
    )
    return f"<ul>{''.join(items)}</ul>"


def _table(heads: Sequence[str], rows: Iterable[Sequence[str]], style: str = "") -> str:
    """The cells are markup: whoever puts mail in them escapes it."""
    head = "".join(f"<th>{name}</th>" for name in heads)
    body = "".join(f"<tr>{''.join(f'<td>{cell}</td>' for cell in row)}</tr>" for row in rows)
    return f'<table class="{style}"><tr>{head}</tr>{body}</table>'
