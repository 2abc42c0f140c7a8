"""How the starter is made, from the written corpus and the public corpora.

A new site's mail is of kinds and senders that the starter has not seen. So its folds hold out
whole written kinds and whole sender sites, and 5.0 is placed so that no source's ham exceeds the
rate. `ngram` learns no header, since each source has its own, and `signs` has that job. The papers'
filters keep templates of single messages, so they learn from the written mail alone.
"""

import importlib
from pathlib import Path

import numpy as np

from filters.combiner import Combiner, TextFilters
from filters.document import Document
from filters.message import Message
from filters.model import Model
from filters.text_filter import NAMES
from training import combiner, ngram, paperwork, pipeline, signs
from training.calibration import Ham, calibrate
from training.examples import Example
from training.ngram.texts import copies
from training.starter import kind_of, written_examples
from training.starter.sources import SOURCES, ordinary_words, public_examples, sender_site

SEED = 0
WRITTEN = "written"
HAM_RATE = 0.005
# Each has too little ham to place a threshold on, so they are taken together.
COMMERCIAL, COMMERCIAL_RATE = ("inbox", "notices"), 0.008
COST = 1.0  # lower than a site's: weights that fit these sources less closely carry over better
RARITY_POWER = 0.6  # higher than a site's: common features mostly tell the sources apart
FEWEST_CLUSTERS = 3  # that hold a feature; a rarer one could tell of one person's mail
# What one message weighs, as (ham, spam). Real good commercial mail is scarce, and matters most.
WEIGHTS = {
    WRITTEN: (2.0, 1.0),
    "lists": (0.5, 1.5),
    "inbox": (15.0, 3.0),
    "notices": (6.0, 3.0),
    "ccert": (0.3, 0.8),
    "spamassassin": (0.6, 0.25),
}
# The same for `signs`. Old mail was made otherwise, and the headers of ccert are not its own.
SIGN_WEIGHTS = WEIGHTS | {
    WRITTEN: (0.5, 0.3),
    "lists": (0.5, 1.0),
    "inbox": (6.0, 3.0),
    "notices": (3.0, 3.0),
    "ccert": (0.0, 0.0),
    "spamassassin": (0.1, 0.05),
}

Sources = dict[str, list[Example]]


def read_sources(corpora: Path) -> Sources:
    ordinary = ordinary_words(written_examples())
    public = {name: public_examples(corpora, name, ordinary) for name in SOURCES}
    return {WRITTEN: written_examples(), **public}


def group_of(source: str, example: Example) -> str | None:
    """What must be held out together, where that is more than a cluster of near-copies."""
    if source == WRITTEN:
        # A file of mixed mail holds many kinds, and is all the good mail of its language.
        return None if kind_of(example).endswith("-mixed-mail") else kind_of(example)
    return sender_site(example.document) or None if source in ("inbox", "notices") else None


class StarterTraining:
    def __init__(self, sources: Sources) -> None:
        source_of = {id(e): name for name, examples in sources.items() for e in examples}
        self.corpus = corpus = pipeline.prepare([e for own in sources.values() for e in own], SEED)
        self.sources = np.array([source_of[id(example)] for example in corpus.examples])
        self._written = sources[WRITTEN]
        self._weights, self._sign_weights = (
            np.array(
                [table[s][int(spam)] for s, spam in zip(self.sources, corpus.spam, strict=True)]
            )
            for table in (WEIGHTS, SIGN_WEIGHTS)
        )
        self._wording = [_wording(example.document) for example in corpus.examples]
        self._paperwork = paperwork.train(
            self._wording, corpus.spam, corpus.clusters, FEWEST_CLUSTERS
        )
        self.held_out = pipeline.cross_validate(
            corpus, self._groups(), SEED, self._train, self._paperwork
        )

    def fit_combiner(self) -> Combiner:
        held_out = self.held_out
        signals = [case.signals for case in held_out.cases]
        fitted = combiner.fit(signals, held_out.spam, self._weights[held_out.rows])
        ham_source = np.where(held_out.spam, "", self.sources[held_out.rows])
        groups = [([name], HAM_RATE) for name in WEIGHTS if name not in COMMERCIAL]
        sorts = [
            Ham([held_out.cases[at] for at in np.flatnonzero(np.isin(ham_source, names))], rate)
            for names, rate in [*groups, (list(COMMERCIAL), COMMERCIAL_RATE)]
        ]
        return calibrate(fitted, [*held_out.ham(HAM_RATE), *sorts])

    def model(self) -> Model:
        parts = self._train(np.arange(len(self.sources))), self.fit_combiner(), self._paperwork
        model = pipeline.assemble(self.corpus, self.held_out, *parts, seed=SEED, starter=True)
        model.manifest["trained_on"]["written"] = pipeline.digest_of(self._written)
        return model

    def _groups(self) -> np.ndarray:
        """Each cluster goes with the kind or the site of its first message that has one."""
        group_of_cluster: dict[int, str] = {}
        clusters = self.corpus.clusters.tolist()
        for source, example, number in zip(
            self.sources, self.corpus.examples, clusters, strict=True
        ):
            if group := group_of(source, example):
                group_of_cluster.setdefault(number, group)
        names = [group_of_cluster.get(number, str(number)) for number in clusters]
        return np.asarray(np.unique(names, return_inverse=True)[1])

    def _train(self, rows: pipeline.Indices) -> TextFilters:
        corpus, filters = self.corpus, TextFilters()
        for name in NAMES:
            own = rows if name in ("ngram", "signs") else rows[self.sources[rows] == WRITTEN]
            documents = [corpus.examples[row].document for row in own]
            labels = corpus.spam[own], corpus.clusters[own]
            if name == "ngram":
                wording, weights = [self._wording[row] for row in own], self._weights[own]
                extra = copies(wording, labels[0], weights / np.bincount(labels[1])[labels[1]])
                filters[name] = ngram.train(
                    wording,
                    *labels,
                    SEED,
                    weights,
                    FEWEST_CLUSTERS,
                    extra,
                    cost=COST,
                    rarity_power=RARITY_POWER,
                )
            elif name == "signs":
                filters[name] = signs.train(documents, *labels, SEED, self._sign_weights[own])
            else:
                twin = importlib.import_module(f"training.{name}")
                filters[name] = twin.train(documents, *labels, SEED)
        return filters


def _wording(document: Document) -> Document:
    """Without the sender, the links and the structure. The text has its recipients blanked."""
    message = Message(document.message.subject, document.message.body)
    return Document(message, document.folded, document.folded)
