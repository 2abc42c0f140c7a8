"""Whether plots can be drawn. They need the extra `plots`; the tables beside them do not."""

from importlib.util import find_spec

NO_PLOTS = "Plots are left out: they need milterd's extra `plots` (see docs/install.md)."


def can_plot() -> bool:
    return find_spec("matplotlib") is not None
