import subprocess
import sys

import numpy as np
import pytest

from filters.document import Document
from tests.training.papers.texts import labelled_texts
from training import keyword_knn, multilevel
from training.keyword_knn.trainer import DEFAULTS, prepare


@pytest.fixture(params=[keyword_knn, multilevel], ids=["keyword_knn", "multilevel"])
def train(request):
    return lambda labelled, seed=0: request.param.train(*inputs(labelled), seed)


def inputs(labelled):
    texts, spam = zip(*labelled, strict=True)
    return [Document.of_text(text) for text in texts], np.array(spam), np.arange(len(spam))


def stored(model, folder):
    for name, array in model.to_arrays().items():
        np.save(folder / name, array, allow_pickle=False)
    return type(model).from_arrays({p.stem: np.load(p, mmap_mode="r") for p in folder.iterdir()})


@pytest.mark.parametrize(("count", "at_least"), [(10, 80), (1000, 97)])
def test_learns_and_judges_alike_once_stored(train, tmp_path, count, at_least):
    model = train(labelled_texts(count))
    loaded = stored(model, tmp_path)
    documents, spam, _ = inputs(labelled_texts(100, seed=1))
    opinions = [loaded.examine(document) for document in documents]
    assert opinions == [model.examine(document) for document in documents]
    assert np.equal([opinion.spam for opinion in opinions], spam).sum() >= at_least
    assert len({opinion.score for opinion in opinions}) > 50
    assert all(abs(opinion.score) <= 1.01 for opinion in opinions)


def test_a_seed_gives_one_model(train):
    first, second = (train(labelled_texts(1000), seed=7).to_arrays() for _ in range(2))
    assert all(np.array_equal(first[name], second[name]) for name in first)


def test_english_alone(train):
    spam = [(f"cheap pills {word}", True) for word in ("now", "here", "today", "fast", "sale")]
    ham = [(f"meeting notes {word}", False) for word in ("now", "here", "today", "sent", "due")]
    model = train(spam + ham)
    assert model.examine(Document.of_text("Cheap pills")).spam
    assert not model.examine(Document.of_text("Meeting notes")).spam


@pytest.mark.parametrize("text", ["", "!!!", "same", "你好"])
@pytest.mark.parametrize("count", [2, 10, 1000])
def test_texts_that_teach_nothing_flag_nothing(train, tmp_path, text, count):
    model = stored(train([(text, at % 2 == 0) for at in range(count)]), tmp_path)
    for probe in map(Document.of_text, (text, "hello 你好")):
        opinion = model.examine(probe)
        assert opinion is None or opinion.score < 1e-6
        assert model.explain(probe)


@pytest.mark.parametrize("text", ["", " \n", "……", "\ud800"])
def test_no_words_no_opinion(train, text):
    assert train(labelled_texts(40)).examine(Document.of_text(text)) is None


def test_explains_by_the_messages_words(train):
    explanation = train(labelled_texts(200)).explain(
        Document.of_text("鲸鱼，发票，贷款，中奖，促销")
    )
    assert "发票" in explanation
    assert "鲸鱼" not in explanation


def test_the_ga_measures_what_the_filter_does():
    documents, spam, clusters = inputs(labelled_texts(60))
    rng = np.random.default_rng(0)
    candidates, trial = prepare(documents, spam, clusters, rng, DEFAULTS)
    trial.own_template[:] = -1
    chromosome = rng.random(len(candidates)) < 0.25
    model = candidates.build(chromosome)
    called = [bool((opinion := model.examine(one)) and opinion.spam) for one in documents]
    assert candidates.accuracy(chromosome, trial) == pytest.approx(np.mean(called == spam))


def test_serving_imports_no_training_library():
    code = "import sys, filters.keyword_knn, filters.multilevel; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"jieba", "pypinyin", "scipy", "sklearn", "training"} & set(modules)
