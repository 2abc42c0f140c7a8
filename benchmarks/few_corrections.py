"""A new site reports twenty of the starter's worst mistakes, and retrains.

    python -m benchmarks.few_corrections CORPUS_DIR

First with no other mail, then with a small trusted corpus too.
"""

import sys
from pathlib import Path

from benchmarks.learning_site import new_site, outcome, print_row, shuffled
from filters import STARTER_DIR
from filters.model import load_model
from training.evaluation import score_documents
from training.examples import gather

CORRECTIONS = ((0, 20), (10, 10))  # ham, spam
CORPORA = ((0, 0), (25, 15))
LOOKED_AT = 300


def main(corpus):
    ham, spam = shuffled(corpus, "ham"), shuffled(corpus, "spam")
    worst_ham, worst_spam = by_score(ham[-LOOKED_AT:])[::-1], by_score(spam[-LOOKED_AT:])
    with new_site() as site:
        print_row("none | none", "starter", site.rates(corpus))
    for own_ham, own_spam in CORPORA:
        for as_ham, as_spam in CORRECTIONS:
            with new_site(ham=ham[:own_ham], spam=spam[:own_spam]) as site:
                site.run("learn", "--spam", *worst_spam[:as_spam])
                if as_ham:
                    site.run("learn", "--ham", *worst_ham[:as_ham])
                name = f"{own_ham} + {own_spam} | {as_ham} + {as_spam}"
                print_row(name, outcome(site.retrain()), site.rates(corpus))


def by_score(files):
    examples = gather(ham=files)
    scores = score_documents(load_model(STARTER_DIR), [e.document for e in examples])
    return [examples[index].source for index in scores.argsort()]


if __name__ == "__main__":
    main(Path(sys.argv[1]))
