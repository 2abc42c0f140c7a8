"""Crowds at the daemon, under its default limits. Each returns one sentence of figures.

Postfix opens at most 100 connections to a filter, so the larger crowds connect to it directly.
"""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from statistics import median

from harness.clients import Milter, Smtp, milter_packet
from harness.ledger import recipient
from harness.loopback import wait_for
from milterd.config import Limits

CONNECTIONS = 500
FLOOD, FLOODERS = 200, 40
PROBES, PROBE_GAP_SECONDS = 20, 0.25
MAX_TEXT_SECONDS = 5.0
EXCESS = 50


def stalled_connections(site, stage):
    with ExitStack() as stack, ThreadPoolExecutor(CONNECTIONS // 2) as threads:
        for number in range(CONNECTIONS // 2):
            _STALLS[number % len(_STALLS)](site.daemon.ports, stack.enter_context)
        numbers = site.ledger.add(stage, CONNECTIONS // 2, pictures=False)
        clients = [stack.enter_context(Smtp(site.daemon.ports["proxy"])).hello() for _ in numbers]

        def send(client, number):
            return client.mail(site.ledger.message(number), recipients=[recipient(number)])

        accepted = sum(reply.startswith(b"250") for reply in threads.map(send, clients, numbers))
        site.expect(accepted == len(numbers), f"{stage}: only {accepted} were accepted")
        return f"{accepted} of {len(numbers)} sent at once were accepted; {_probe(site, stage)}"


def _in_a_command(ports, keep):
    keep(Smtp(ports["proxy"])).hello().send(b"MAIL FR")


def _in_a_body(ports, keep):
    client = keep(Smtp(ports["proxy"])).hello()
    client.begin()
    client.send(b"Subject: stalled\r\n\r\n" + b"Never to be delivered.\r\n" * 2000)


def _in_a_packet(ports, keep):
    keep(Milter(ports["milter"])).negotiate().send(milter_packet(b"M", b"<a@example.net>")[:-4])


def _in_silence(ports, keep):
    keep(Smtp(ports["proxy"]))


_STALLS = (_in_a_command, _in_a_body, _in_a_packet, _in_silence)


def picture_flood(site, stage):
    numbers = site.ledger.add(stage, FLOOD, pictures=True)
    with ThreadPoolExecutor(FLOODERS) as threads:
        sending = [threads.submit(site.send, number) for number in numbers]
        wait_for(site.waiting_pictures, "pictures to wait")
        figures = _probe(site, stage)
        site.expect(site.waiting_pictures() or site.postfix.queue(), "the flood ended too soon")
        site.settle(sending)
    return f"{FLOOD} pictures through Postfix; {figures}"


def overload(site, stage):
    port, limits = site.daemon.ports["proxy"], Limits()
    with ExitStack() as stack:
        crowd = [stack.enter_context(Smtp(port)) for _ in range(limits.connections + EXCESS)]
        greetings = [client.reply()[:3] for client in crowd]
    turned_away = greetings.count(b"421")
    site.expect(set(greetings) == {b"220", b"421"}, f"{stage}: greeted with {set(greetings)}")
    site.send(*site.ledger.add(stage, 1, pictures=False), port)  # once it has room again

    numbers = site.ledger.add(stage, limits.picture_queue * 2 + EXCESS, pictures=True)
    with ThreadPoolExecutor(len(numbers)) as threads:
        digits = list(threads.map(lambda number: site.attempt(number, port), numbers))
    site.expect(set(digits) == {"2", "4"}, f"{stage}: replies began with {set(digits)}")
    site.settle(site.submit(n for n, digit in zip(numbers, digits, strict=True) if digit == "4"))
    return (
        f"{turned_away} of {len(crowd)} connections got 421;"
        f" {digits.count('4')} of {len(numbers)} pictures sent at once got 451"
    )


def _probe(site, stage):
    """Times text mail from its sender, through Postfix, to the sink."""

    def timed(number):
        started, seen = time.monotonic(), len(site.sink.deliveries)
        site.send(number)
        to = [recipient(number)]
        wait_for(lambda: any(d.recipients == to for d in site.sink.deliveries[seen:]), "text mail")
        return time.monotonic() - started

    with ThreadPoolExecutor(PROBES) as threads:
        probes = []
        for number in site.ledger.add(stage, PROBES, pictures=False):
            probes.append(threads.submit(timed, number))
            time.sleep(PROBE_GAP_SECONDS)
        seconds = [probe.result() for probe in probes]
    site.expect(max(seconds) < MAX_TEXT_SECONDS, f"{stage}: text took {max(seconds):.1f} s")
    return f"text took {median(seconds):.2f} s at the median and {max(seconds):.2f} s at most"


CROWDS = {
    "500 connections, half stalled": stalled_connections,
    "picture flood": picture_flood,
    "overload": overload,
}
