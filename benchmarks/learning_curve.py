"""From the starter through ten batches of reports, with a retrain after each.

python -m benchmarks.learning_curve CORPUS_DIR [PLOT.png]
"""

import sys
from pathlib import Path

from matplotlib.figure import Figure

from benchmarks.learning_site import new_site, outcome, print_row, shuffled

BATCHES = 10


def main(corpus, picture=Path("learning-curve.png")):
    mail = {label: shuffled(corpus, label) for label in ("ham", "spam")}
    with new_site() as site:
        points = [(0, True, site.rates(corpus))]
        print_row(0, "starter", points[0][2])
        for batch in range(BATCHES):
            count = points[-1][0]
            for label, files in mail.items():
                site.run("learn", f"--{label}", *files[batch::BATCHES])
                count += len(files[batch::BATCHES])
            points.append((count, site.retrain(), site.rates(corpus)))
            print_row(count, outcome(points[-1][1]), points[-1][2])
    plot(points, corpus.name).savefig(picture, dpi=110)


def plot(points, name):
    figure = Figure(figsize=(7, 5), layout="constrained")
    top, bottom = figure.subplots(2, sharex=True, height_ratios=(3, 2))
    for axes, rate, color in ((top, "spam_caught", "C0"), (bottom, "ham_flagged", "C3")):
        values = {count: 100 * getattr(rates, rate) for count, _, rates in points}
        axes.plot(list(values), list(values.values()), "o-", color=color)
        if refused := [count for count, promoted, _ in points if not promoted]:
            heights = [values[count] for count in refused]
            axes.plot(refused, heights, "o", color=color, mfc="white", label="candidate refused")
            top.legend(loc="lower right")
        axes.set_ylabel(f"{rate.replace('_', ' ')}, %")
        axes.grid(alpha=0.3)
    top.set(title=f"The serving model on {name}/test", ylim=(0, 102))
    bottom.set(xlabel="messages reported", ylim=(0, max(1.0, bottom.get_ylim()[1])))
    return figure


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
