import pytest

from filters.verdict import Evidence, Verdict
from milterd.policy.facts import Envelope, Findings
from milterd.workers.triage import for_attachments
from milterd.workers.waiting import Job, Queue, Ticket

ROOM = 16


def job(client="192.0.2.1", sender="a@example.net", score=1.0, work=200, deadline=9, **terms):
    text = Findings(Verdict((Evidence("NGRAM", score, ""),)))
    envelope = Envelope(client=client, sender=sender)
    return Job([], 1, for_attachments(Ticket(deadline, **terms), envelope, text, work), None)


@pytest.fixture
def queue():
    queue = Queue()
    queue.room = queue.patient_room = ROOM
    return queue


@pytest.mark.parametrize(
    ("flood", "good"),
    [
        (lambda n: {"client": f"192.0.2.{n}"}, {"client": "198.51.100.1"}),
        (lambda n: {"client": f"2001:db8:0:{n}::1"}, {"client": "2001:db8:1::1"}),
        (lambda n: {"client": f"::ffff:192.0.2.{n}"}, {"client": "::ffff:198.51.100.1"}),
        (lambda n: {"client": f"10.0.{n}.1"}, {"sender": "b@example.net"}),
        (lambda n: {"sender": f"{n}@example.net"}, {"sender": "a@example.org"}),
        (lambda n: {"sender": f"a@{n}.example"}, {"score": -4}),
        (lambda n: {"sender": f"a@{n}.example", "score": n % 4 * -2}, {"work": 30}),
        (lambda n: {"sender": f"a@{n}.example", "work": 100}, {"work": 2000}),
    ],
)
def test_mail_that_differs_from_a_flood_in_any_way_stays_and_goes_first(queue, flood, good):
    good, turned_away = job(**good), []
    for number in range(100):
        turned_away += queue.add(good if number == 50 else job(**flood(number)))
    assert len(turned_away) > 70
    assert queue.take_next() is good


def test_among_equals_the_cheapest_goes_first_and_then_the_oldest(queue):
    jobs = [job(work=work) for work in (250, 200, 200, 160)]
    for one in jobs:
        queue.add(one)
    assert [jobs.index(queue.take_next()) for _ in jobs] == [3, 1, 2, 0]


def test_a_newsletter_with_a_logo_has_room_for_many_copies(queue):
    assert not any(queue.add(job(work=25)) for _ in range(5 * ROOM))


def test_patient_mail_has_a_bounded_room_of_its_own(queue):
    assert not any(queue.add(job(patient=patient)) for patient in [False, True] * ROOM)
    late = job(patient=True)
    assert queue.add(late) == [late]


def test_text_is_served_in_order_but_for_a_second_attempt(queue):
    jobs = [Job([], 1, Ticket(deadline), None) for deadline in range(ROOM + 2)]
    assert [queue.add(one) for one in jobs[:-1]] == [[]] * ROOM + [[jobs[ROOM]]]
    assert queue.add(jobs[-1], first=True) == []
    assert queue.take_overdue(1.5) == jobs[:2]
    assert [queue.take_next() for _ in range(len(queue))] == [jobs[-1], *jobs[2:ROOM]]
