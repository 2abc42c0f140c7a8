import numpy as np
import pytest

from milterd.cli import main
from tests.training.papers.texts import labelled_texts
from training.reproduce.corpus import load_corpus
from training.reproduce.mi_guo_runs import class_scores


def write(path, count, seed=0):
    lines = (f"{int(spam)}\t{text}\n" for text, spam in labelled_texts(count, seed))
    path.write_text("".join(lines), encoding="utf-8")
    return path


@pytest.fixture
def corpus(tmp_path):
    write(tmp_path / "train.tsv", 120)
    write(tmp_path / "test.tsv", 60, seed=1)
    return tmp_path


def row(output, name):
    line = next(line for line in output.splitlines() if name in line and line.startswith("|"))
    return [cell.strip() for cell in line.strip("|").split("|")]


def test_chen(corpus, capsys):
    options = ["--runs", "1", "--generations", "2", "--out", str(corpus / "plots")]
    assert main(["reproduce", "chen", str(corpus), *options]) == 0
    output = capsys.readouterr().out
    assert "60+60 training and 30+30 test" in output
    _, claim, *ours = row(output, "intelligent GA, generation 2")
    assert claim == "> 94"
    assert all(70 < float(figure) <= 100 for figure in ours)
    assert {p.name for p in (corpus / "plots").iterdir()} == {"chen-pooled.png", "chen-unseen.png"}


def test_mi_guo(corpus, capsys):
    assert main(["reproduce", "mi-guo", str(corpus), "--runs", "1", "--out", str(corpus)]) == 0
    output = capsys.readouterr().out
    assert row(output, "A + B + C")[-1] == "90.0"
    assert float(row(output, "ours, milterd")[-1]) > 90
    assert all(f"Figure 3{letter}." in output for letter in "abcd")
    assert (corpus / "mi-guo.png").read_bytes().startswith(b"\x89PNG")


def test_one_file_is_split_between_clusters(tmp_path):
    path = write(tmp_path / "all.tsv", 150)
    path.write_bytes(path.read_bytes() * 2)
    corpus = load_corpus(path, seed=0)
    assert len(corpus.train) > len(corpus.test) > 0
    assert not set(corpus.clusters[corpus.train]) & set(corpus.clusters[corpus.test])


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("few.tsv", "needs 10 ham"),
        (".", "neither ham and spam"),
        ("absent", "absent: no such file or folder"),
    ],
)
def test_a_bad_corpus_is_named(tmp_path, capsys, name, cause):
    write(tmp_path / "few.tsv", 8)
    assert main(["reproduce", "chen", str(tmp_path / name)]) == 2
    error = capsys.readouterr().err
    assert str(tmp_path) in error
    assert cause in error


def test_precision_recall_and_f1():
    called, actual = np.array([[1, 1, 0, 0, 0], [1, 0, 1, 1, 0]], bool)
    assert class_scores(called, actual) == pytest.approx((1 / 2, 1 / 3, 2 / 5))
