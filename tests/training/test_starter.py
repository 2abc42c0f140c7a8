"""What the starter may keep of public mail. A made-up source stands in for the corpora."""

import numpy as np

from filters.document import Document
from filters.ngram.features import features_of
from harness.samples import compose
from training import ngram
from training.ngram.rows import sound_table
from training.starter import anchors, stand_in_judges, written_examples
from training.starter.sources import public_examples


def test_nothing_of_who_received_the_mail_is_learned(tmp_path):
    (folder := tmp_path / "inbox/train/ham").mkdir(parents=True)
    for number in range(3):
        mail = compose("For Quillon", "Dear Quillon, the team wrote to quillon.v@home.example")
        mail.replace_header("To", "Team Quillon <quillon.v@home.example>")
        (folder / f"{number}.eml").write_bytes(mail.as_bytes())
    first, *_ = public_examples(tmp_path, "inbox", ordinary={"team"})
    assert first.document.folded == "for dear , the team wrote to @"


def test_a_feature_of_two_clusters_is_dropped_however_many_copies_and_whatever_their_weight():
    texts = ["代开"] * 9 + ["代开 好的", "发票", "发票 好的", "发票 谢谢"]
    clusters = np.array([0] * 9 + [1, 2, 3, 4])
    documents = list(map(Document.of_text, texts))
    trained = ngram.train(documents, clusters < 2, clusters, weights=np.full(13, 5.0), fewest=3)

    def is_known(text):
        buckets = features_of(Document.of_text(text), sound_table()).occurrences.buckets
        return np.isin(buckets, trained.to_arrays()["buckets"]).any()

    assert (is_known("发票"), is_known("代开")) == (True, False)


def test_written_mail_has_common_hosts_and_no_judge_is_an_anchor():
    senders = {example.document.message.sender.rpartition("@")[2] for example in written_examples()}
    assert {"qq.com", "gmail.com"} <= senders
    assert not any(host.endswith(".example") for host in senders)
    assert not {e.source for e in anchors()} & {e.source for e in stand_in_judges()}
