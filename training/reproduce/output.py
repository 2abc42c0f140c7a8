"""Print an experiment's tables, as Markdown, and save its plots."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from training.plotting import NO_PLOTS, can_plot

if TYPE_CHECKING:
    from matplotlib.axes import Axes

PANEL_INCHES = (4.2, 3.2)
DOTS_PER_INCH = 70


def print_table(title: str, header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    table = [header, *rows]
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    table.insert(1, ["-" * width for width in widths])
    print(f"\n{title}\n")
    for row in table:
        cells = (cell.ljust(width) for cell, width in zip(row, widths, strict=True))
        print(f"| {' | '.join(cells)} |", flush=True)


def percent(share: float) -> str:
    return f"{100 * share:.1f}"


def plots_are_possible() -> bool:
    """If they are not, this says so."""
    if not can_plot():
        print(f"\n{NO_PLOTS}")
    return can_plot()


@contextmanager
def plot(path: Path, rows: int, columns: int) -> Iterator[list["Axes"]]:
    """Give the panels to draw on, row by row; then add legends and save."""
    from matplotlib.figure import Figure

    width, height = PANEL_INCHES
    figure = Figure(figsize=(width * columns, height * rows), layout="constrained")
    panels = [figure.add_subplot(rows, columns, at + 1) for at in range(rows * columns)]
    yield panels
    for panel in panels:
        panel.grid(alpha=0.3)
        panel.legend(fontsize="small")
    figure.savefig(path, dpi=DOTS_PER_INCH)
    print(f"\nPlot: {path}")
