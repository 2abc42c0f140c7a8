"""What the history and the quarantine keep, for how long, and what erasing a person takes."""

import random
import time

from milterd.config import MEGABYTE
from milterd.config.history import HistorySettings, QuarantineSettings
from milterd.site.erasure import Erased, erase_person
from milterd.site.history import History, Item
from milterd.site.operations import Operations
from milterd.site.quarantine import Arrival, Quarantine
from milterd.site.records import Numbers
from milterd.site.search import Query
from tests.history_site import ANN, BOB, RAW, add, hold, record

DAY = 86_400


def listed(store):
    return {record.id: record for record in Operations(store).search(Query(), 10_000)}


def trim(store, settings=HistorySettings(), quarantine=QuarantineSettings()):  # noqa: B008
    while Quarantine(store.database).expire(quarantine) | History(store.database).trim(settings):
        pass


def dump(store):
    return repr([store.database.run(f"SELECT * FROM {t}") for t in store.database.tables()])


def test_ids_differ_and_rise_within_one_tick_of_the_clock(monkeypatch):
    monkeypatch.setattr(time, "time", lambda: 1.8e9)
    numbers = Numbers()
    made = [numbers.next() for _ in range(5000)]
    assert made == sorted(set(made))


def test_old_records_go_but_held_mail_has_its_own_time(store):
    now = time.time()
    add(store, "tag", RAW, at=now - 3 * DAY)
    fresh, held = add(store, at=now - DAY), hold(store, at=now - 4 * DAY)
    trim(store, HistorySettings(keep_days=2))
    assert listed(store).keys() == {fresh, held}
    trim(store, quarantine=QuarantineSettings(keep_days=2))
    assert (listed(store)[held].states, listed(store)[held].has_mail) == ({ANN: "expired"}, False)
    trim(store, None)
    assert not listed(store) and not any(History(store.database).room().values())
    assert Operations(store).stats().totals["messages"] == 3


def test_a_jump_of_the_clock_expires_nothing(store, monkeypatch):
    ids, later = {add(store), hold(store)}, time.time() + 400 * DAY
    monkeypatch.setattr(time, "time", lambda: later)
    trim(store)
    assert listed(store).keys() == ids and Operations(store).stats().held == 1


def test_the_cap_takes_old_bodies_then_old_records_and_never_held_mail(store):
    history, small = History(store.database), HistorySettings(store_mb=1)
    held = hold(store, bytes(2 * MEGABYTE))
    spam = [add(store, "tag", bytes(300_000)) for _ in range(5)]
    trim(store, small)
    assert [listed(store)[id].has_mail for id in spam] == [False, False, True, True, True]
    history.add([Item(newest := record()) for _ in range(4000)])
    trim(store, small)
    room, left = history.room(), listed(store)
    assert 0.9 * MEGABYTE < room["records"] + room["kept"] <= MEGABYTE
    assert newest.id in left and spam[0] not in left
    assert Operations(store).mail(held) == bytes(2 * MEGABYTE)


def test_a_full_quarantine_refuses_new_mail_and_keeps_the_old(store):
    arrivals = [Arrival(record("quarantine"), bytes(size)) for size in (700_000, 700_000, 9)]
    outcomes = Quarantine(store.database).hold_all(arrivals, QuarantineSettings(store_mb=1))
    assert outcomes == [True, False, True]
    assert listed(store).keys() == {arrivals[0].record.id, arrivals[2].record.id}


def test_a_message_sent_again_is_held_once_whatever_becomes_of_the_first_attempt(store):
    quarantine = Quarantine(store.database)
    first, second = (Arrival(record("quarantine"), RAW, "attempt") for _ in range(2))
    for arrival in (first, second, second):
        assert quarantine.hold_all([arrival], QuarantineSettings()) == [True]
    quarantine.withdraw([first.record.number])
    assert listed(store).keys() == {second.record.id}
    assert Operations(store).stats().totals["quarantine"] == 1


def test_a_batch_that_is_written_twice_counts_once(store):
    items = [Item(record()) for _ in range(3)]
    History(store.database).add(items[:2])
    History(store.database).add(items, unrecorded=4)
    totals = Operations(store).stats().totals
    assert (len(listed(store)), totals["accept"], totals["unrecorded"]) == (3, 3, 4)


def test_erasing_a_person_leaves_no_trace_and_loses_no_one_elses_mail(store):
    add(store, "tag", RAW, recipients=("Ann+x@example.org",))
    add(store, sender=ANN, recipients=("friend@example.net",))
    hold(store)
    shared, joann = hold(store, recipients=(ANN, BOB)), add(store, recipients=("jo" + ANN,))
    Operations(store, ANN).put("block", ["a@example.net"])
    Operations(store, ANN).report(shared, spam=True)
    store.reports.forget_user(ANN)
    assert erase_person(store.database, ANN) == Erased(messages=4, held=2, list_entries=1)
    assert listed(store).keys() == {shared, joann}
    assert listed(store)[shared].states == {BOB: "held"}
    assert ANN not in dump(store).lower().replace("jo" + ANN, "")
    assert Operations(store).stats().held_bytes == len(RAW)


def test_mail_that_the_erased_person_sent_stays_held_for_others(store):
    id = hold(store, sender=ANN, recipients=(BOB,))
    assert erase_person(store.database, ANN).messages == 0
    assert listed(store)[id].held_for == [BOB]


def test_blocks_never_hide_a_match(store, monkeypatch):
    """Rows come late, go and change, and each search must find what reading every row would."""
    monkeypatch.setattr("milterd.site.search.BLOCK_ROWS", 3)
    chance, history, now = random.Random(0), History(store.database), int(time.time())
    for step in range(60):
        people, at = tuple(chance.sample([ANN, BOB, "c@example.org"], 2)), now - 900 + step
        late = chance.choice([0, 0, 0, 7.5, 20.25])
        add(
            store, at=at - late, subject=chance.choice("甲乙丙丁戊己庚") + "报价", recipients=people
        )
        if step % 9 == 8:
            with store.database.writing_history():
                history.erase([chance.choice(list(listed(store).values())).number])
        if step == 40:
            erase_person(store.database, BOB)
        everything = list(listed(store).values())
        word, since, last = (
            chance.choice("甲乙丙"),
            at - chance.randrange(70),
            chance.choice(everything),
        )
        wanted = [r for r in everything if word in r.subject and r.time >= since]
        assert history.search(Query(subject=word, since=since), 4) == wanted[:4]
        wanted = [r for r in wanted if ANN in r.recipients and r.id < last.id]
        assert history.search(Query(ANN, "", word, since=since, before=last.id), 99) == wanted
    assert store.database.value("SELECT count(DISTINCT last) FROM history_blocks") > 5
