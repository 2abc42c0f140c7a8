"""Searching, releasing, reporting and listing, for an admin and for a user."""

import threading
import time
from dataclasses import replace
from datetime import date

import pytest

from filters.errors import InputError
from filters.verdict import Evidence
from harness.sink import DROP
from milterd.config.addresses import Address
from milterd.config.policy import Site
from milterd.site.delivery import NotDelivered, Unconfirmed, deliver
from milterd.site.entries import prepare
from milterd.site.operations import NeedsAdmin, Operations
from milterd.site.search import Query
from milterd.site.store import Store
from tests.history_site import ANN, BOB, RAW, add, hold


@pytest.fixture
def store(config, sink):
    with Store(replace(config, site=Site(deliver_via=Address("127.0.0.1", sink.port)))) as store:
        yield store


@pytest.fixture
def admin(store):
    return Operations(store)


def ids(operations, **query):
    return [record.id for record in operations.search(Query(**query))]


def test_search_by_each_field(store, admin):
    old = add(store, at=time.time() - 7200, subject="关于ＡＢＣ合同的报价", queue_id="4Xy1")
    other = add(
        store,
        "tag",
        subject="100% off_now",
        recipients=("JoAnn+shop@Example.org",),
        sender="x@other.example",
        author="y@other.example",
        author_name="sales@supplier.example",
    )
    assert ids(admin) == [other, old]
    assert ids(admin, subject="合同") == ids(admin, subject="abc") == [old]
    assert ids(admin, subject="%") == ids(admin, subject="_") == [other]
    assert ids(admin, to=ANN) == ids(admin, queue_id="4Xy1") == [old]
    assert ids(admin, to="joann@example.org") == ids(admin, to="joann+shop@example.org") == [other]
    assert ids(admin, to="example.org") == [other, old]
    assert ids(admin, sender="Sales@supplier.example") == ids(admin, sender="bounce@") == [old]
    assert ids(admin, since=time.time() - 3600) == ids(admin, action="tag") == [other]
    assert ids(admin, until=time.time() - 3600) == ids(admin, before=other) == [old]
    assert ids(admin, subject="合同", action="tag") == []


def test_any_text_can_be_stored_and_searched(store, admin):
    odd = "a\0b\udcff'\"?%s\\\n"
    id = hold(store, subject=odd, sender=odd, recipients=(odd,), author_name=odd, queue_id=odd)
    assert ids(admin, subject=odd, queue_id=odd[:-1]) == []
    assert ids(admin, subject=odd) == [id]
    found = admin.record(id)
    assert (found.subject, found.sender, found.states) == (odd, odd, {odd: "held"})


def test_a_release_is_the_original_once_and_teaches_ham(store, admin, sink):
    id = hold(store, b"X-Spam-Flag: YES\r\n" + RAW, recipients=(ANN, BOB))
    assert admin.release(id, to=["Bob@example.org"]).changed == (BOB,)
    assert admin.record(id).states == {ANN: "held", BOB: "released"}
    assert admin.release(id).taught
    assert [(d.sender, d.recipients, d.data) for d in sink.deliveries] == [
        ("bounce@mail.supplier.example", [name], RAW) for name in (BOB, ANN)
    ]
    with pytest.raises(InputError, match="released already"):
        admin.release(id)
    assert [report.spam for report in store.reports.all()] == [False]
    stats = admin.stats()
    assert (stats.held, stats.held_bytes, stats.totals["released"]) == (0, 0, 2)


def test_hosts_that_release_at_once_deliver_once(store, sink):
    id, start, outcomes = hold(store), threading.Barrier(4), []

    def release():
        with Store(store.config) as own:
            start.wait()
            try:
                outcomes.append(Operations(own).release(id).changed)
            except InputError:
                outcomes.append(())

    threads = [threading.Thread(target=release) for _ in range(4)]
    for step in (threading.Thread.start, threading.Thread.join):
        list(map(step, threads))
    assert sorted(outcomes) == [(), (), (), (ANN,)]
    assert len(sink.deliveries) == 1


@pytest.mark.parametrize(
    "faults",
    [{"CONNECT": DROP}, {b"RCPT TO:<bob@example.org>": "550 No"}, {"DATA": DROP}, {".": "451 No"}],
)
def test_a_failed_release_leaves_the_mail_held(store, admin, sink, faults):
    id, sink.faults = hold(store, recipients=(ANN, BOB)), faults
    with pytest.raises(NotDelivered, match=r"is still held: site\.deliver_via"):
        admin.release(id)
    assert not sink.deliveries and not store.reports.all()
    sink.faults = {}
    assert admin.release(id).changed == (ANN, BOB)


def test_an_unanswered_release_is_repeated_only_on_an_admins_word(store, admin, sink):
    id, sink.faults = hold(store), {".": DROP}
    with pytest.raises(Unconfirmed):
        admin.release(id)
    sink.faults = {}
    with pytest.raises(InputError, match="--again"):
        admin.release(id)
    with pytest.raises(NeedsAdmin):
        Operations(store, ANN).release(id, again=True)
    admin.release(id, again=True)
    assert len(sink.deliveries) == 1


def test_milters_are_shown_a_releases_real_client_and_not_our_own_mails(store, admin, sink):
    sink.extensions.append("XCLIENT NAME ADDR")
    admin.release(hold(store, client="2001:db8::7", sender=""))
    deliver(Address("127.0.0.1", sink.port), "", ["李@example.org"], "\n李\n.\nx".encode())
    released, own = sink.deliveries
    assert released.commands[:2] == [
        b"XCLIENT NAME=[UNAVAILABLE] ADDR=IPv6:2001:db8::7",
        b"MAIL FROM:<>",
    ]
    assert own.commands[0] == b"MAIL FROM:<> BODY=8BITMIME SMTPUTF8"
    assert own.data == "\r\n李\r\n.\r\nx\r\n".encode()


def test_a_user_reaches_only_their_own_held_mail(store, admin, sink):
    shared, bobs = (
        hold(store, recipients=("Ann+x@example.org", BOB)),
        hold(store, recipients=(BOB,)),
    )
    delivered, ann = add(store, "tag", RAW), Operations(store, ANN)
    assert ids(ann) == ids(ann, to="nobody@example.org") == [shared]
    assert BOB not in repr(ann.search(Query())) + repr(ann.record(shared))
    for id in (bobs, delivered):
        for operation in (ann.record, ann.mail, ann.release, lambda id: ann.report(id, True)):
            with pytest.raises(InputError, match="is not the id"):
                operation(id)
    with pytest.raises(InputError, match="is not held for"):
        ann.release(shared, to=[BOB])
    ann.release(shared)
    assert [d.recipients for d in sink.deliveries] == [["Ann+x@example.org"]]
    assert [report.reporter for report in store.reports.all()] == [ANN]
    assert ids(ann, held=True) == [] and ids(admin, held=True) == [bobs, shared]
    assert admin.people_with_held_mail() == [BOB]


def test_the_recipients_of_held_outgoing_mail_are_not_told_of_it(store, admin):
    id, ann = hold(store, outgoing=True), Operations(store, ANN)
    assert (admin.people_with_held_mail(), ids(ann), ids(admin, held=True)) == ([], [], [id])
    with pytest.raises(InputError, match="is not the id"):
        ann.release(id)


@pytest.mark.parametrize("symbol", ["FRAUD_NAME", "FILE_PROGRAM"])
def test_only_an_admin_releases_fraud_or_a_dangerous_file(store, admin, sink, symbol):
    ann, dangerous = Operations(store, ANN), hold(store, evidence=(Evidence(symbol, 3, ""),))
    with pytest.raises(NeedsAdmin):
        ann.release(dangerous)
    assert not sink.deliveries
    admin.release(dangerous)
    ann.release(hold(store, evidence=(Evidence(symbol, 0, ""),)))
    assert len(sink.deliveries) == 2


def test_a_report_teaches_only_with_a_body_and_is_undone_alone(config, store, admin):
    kept, bare = add(store, "tag", RAW), add(store)
    store.reports.learn([prepare(config, RAW)], True, BOB)
    first, second = admin.report(kept, spam=False), admin.report(kept, spam=True)
    assert first.taught and not admin.report(bare, spam=True).taught
    assert admin.record(bare).label == "spam"
    assert admin.stats(1).days[date.today()]["reported_spam"] == 3
    admin.undo(second.undo)
    assert admin.record(kept).label == "ham"
    admin.undo(first.undo)
    assert admin.record(kept).label is None
    assert [report.reporter for report in store.reports.all()] == [BOB]


def test_lists_of_the_site_and_of_a_user(store, admin):
    ann, id = Operations(store, ANN), hold(store)
    admin.put("block", ["Supplier.example", "192.0.2.9"])
    ann.put_sender("block", id)
    moved = ann.put_sender("allow", id)
    assert [row[1:3] for row in admin.lists(ANN)] == [("sales@supplier.example", "allow")]
    ann.undo(moved.undo)
    assert [row.kind for row in ann.lists()] == ["block"]
    assert [row.entry for row in admin.lists()] == ["192.0.2.9/32", "supplier.example"]
    assert admin.people_with_lists() == [ANN]
    with pytest.raises(NeedsAdmin):
        ann.undo(admin.put("allow", ["a@b.example"], BOB).undo)
    for token in ("", "[]", "7", '["lists", "", {"a@b.example": "x"}]', '["report", 1, 1]'):
        with pytest.raises(InputError, match="cannot be undone"):
            ann.undo(token)


@pytest.mark.parametrize("address", ["*@gmail.com", "@gmail.com", "gmail.com", ""])
def test_a_strangers_from_never_lists_a_whole_domain(store, admin, address):
    with pytest.raises(InputError, match="no sender"):
        admin.put_sender("allow", add(store, author=address, sender=""))
