"""Sends each hostile message to the real daemon, under its default limits on time and memory.

    python -m benchmarks.limits [--model DIR] [--memory-mb N] [--only WORD]

Every message but the backtracking ones carries an advert. It goes through the SMTP proxy, and an
ordinary message follows it. The history keeps all mail, and the store has a report, a colleague and
a correspondent. The exit status is 1 if an answer was not 250 or took over MAX_SECONDS, if an
advert was missed, if a worker was replaced, or if the next message was not served.
"""

import argparse
import gzip
import re
import tempfile
import time
import zipfile
from contextlib import suppress
from pathlib import Path

import psutil

from benchmarks.processes import cpu_seconds, print_heading, print_row
from harness import hostile_files, hostile_pages, hostile_text
from harness.clients import Smtp, send_mail, web
from harness.daemon import Daemon
from harness.loopback import crlf, wait_for
from harness.pictures import mail_with
from harness.samples import HAM_ZH, INVOICE_ADVERT, SPAM_EN
from harness.sink import Sink
from milterd.config import Limits

MAX_SECONDS = 5.0
PADDED = {
    "50 MB of text": hostile_text.long_text,
    "3,000 nested parts": hostile_text.nested_parts,
    "200,000 parts": hostile_text.many_parts,
    "a megabyte header": hostile_text.huge_header,
    "300,000 nested HTML tags": hostile_text.nested_tags,
    "27,000 reopened fonts": hostile_text.reopened_fonts,
    "90,000 attributes": hostile_text.many_attributes,
    "2 million lines of dashes": hostile_text.dash_lines,
    "300,000 blank lines": hostile_text.blank_padding,
}
ATTACHED = {
    "a 50 MB attachment": lambda: bytes(37_000_000),
    "a PNG 40,000 pixels square": lambda: hostile_files.blank_png(40_000),
    "a GIF of 5,000 frames": lambda: hostile_files.long_gif(5000, 600),
    "a JPEG of 2,000 passes": lambda: hostile_files.many_pass_jpeg(2000),
    "a .docx that unpacks to 1 GB": lambda: hostile_files.docx_bomb(b"<w:p/>", 1024),
    "a PDF page that takes minutes to draw": lambda: hostile_files.pdf(
        hostile_files.endless_page()
    ),
    "an .xlsx that shows 30 GB of text": lambda: hostile_files.xlsx_bomb(1_000_000),
    "a .pptx of 2,000 padded slides": lambda: hostile_files.pptx_of_many(2000),
    "an .ods of 10¹² cells": hostile_files.ods_bomb,
    "a .doc whose sectors form a loop": hostile_files.endless_ole,
    "RTF nested a million deep": lambda: hostile_files.rtf(b"{" * 1_000_000),
    "RTF of 2 million paragraphs": lambda: hostile_files.rtf(b"a\\par " * 2_000_000),
    "a zip that unpacks to 512 MB": lambda: hostile_files.zip_bomb(512),
    "an LZMA zip that unpacks to 128 MB": lambda: hostile_files.zip_bomb(128, zipfile.ZIP_LZMA),
    "zips 9 deep and 16 wide": lambda: hostile_files.nested_zips(9, 16),
    "a zip of 60,000 files": lambda: hostile_files.nested_zips(1, 60_000),
    "a tar of 50,000 files": lambda: hostile_files.tar_of_many(50_000),
    "a .gz that unpacks to 512 MB": lambda: hostile_files.stream_bomb(gzip.compress, 512),
    "a winmail.dat of a million files": lambda: hostile_files.tnef(*[(0x9002, b"")] * 1_000_000),
    "an invitation of a million lines": lambda: hostile_files.calendar(*[b"URL;a:b"] * 1_000_000),
    "an SVG nested 300,000 deep": lambda: b"<svg>" + b"<g>" * 300_000,
    "a 20 MB csv": lambda: b"1,2\n" * 5_000_000,
}
PAGES = {
    "tens of thousands of CSS rules": hostile_pages.many_rules,
    "selectors that search the page": hostile_pages.costly_selectors,
    "CSS rules nested 60,000 deep, or very long": hostile_pages.nested_rules,
    "CSS variables that multiply": hostile_pages.many_variables,
    "thousands of different styles": hostile_pages.many_styles,
    "many costly pages, as parts and as files": hostile_pages.many_pages,
    "false QR codes in characters": hostile_pages.drawn_in_characters,
    "false QR codes in table cells": hostile_pages.drawn_in_cells,
    "up to 50,000 links": hostile_pages.many_links,
    "links of 8,000 characters": hostile_pages.long_links,
}
# These are also sent as outgoing mail, from which the site learns its people.
HEADERS = {
    "names of 15 KB": hostile_pages.long_names,
    "addresses of 14 KB": hostile_pages.long_addresses,
    "20,000 fields that name people or vouch for them": hostile_pages.many_fields,
}
INSIDE, OUTSIDE = "198.51.100.1", "192.0.2.1"  # only ever said in XFORWARD
SITE = {
    "site": {"domains": [hostile_pages.OUR_DOMAIN], "networks": [INSIDE], "people": ["Ann Lee"]},
    # Attachments are read only while they could change the action, so one is kept within reach.
    "policy": {"quarantine_at": 100, "authserv_ids": [f"mx.{hostile_pages.OUR_DOMAIN}"]},
    "history": {"keep_mail": "all"},
    "http": {"learn_clients": ["127.0.0.1"]},
}
_NOTED = re.compile(r"LIMIT_|ATTACHMENTS?_|UNCHECKED")
_UNREAD = {"ATTACHMENTS_SKIPPED", "LIMIT_ATTACHMENTS_UNREAD", "LIMIT_TEXT_ONLY", "UNCHECKED"}


def cases():
    """Each row's name, its messages, and whether those carry an advert."""
    for name, build in PADDED.items():
        yield name, map(build, (True, False)), True
    for name, build in ATTACHED.items():
        yield name, _with_advert(build), True
    for name, build in (PAGES | HEADERS).items():
        yield name, build(), True
    baits = hostile_text.BAIT
    yield f"{len(baits)} texts built for backtracking", map(hostile_text.backtracking, baits), False


def _with_advert(build):
    yield mail_with(build(), body=INVOICE_ADVERT)


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--model", type=Path, help="default: the starter")
    parser.add_argument("--memory-mb", type=int, default=Limits().worker_memory_mb)
    parser.add_argument("--only", default="", help="run the rows that have this in their name")
    args = parser.parse_args()
    settings = SITE | {
        "model": args.model and args.model.absolute(),
        "limits": {"worker_memory_mb": args.memory_mb},
    }
    columns = ("seconds", "CPU seconds", "peak MB", "lowest score", "noted")
    print_heading("message", *columns)
    breaches = []
    for name, messages, is_spam in cases():
        if args.only in name:
            with (
                tempfile.TemporaryDirectory() as folder,
                Sink() as sink,
                Daemon(folder, sink.port, **settings) as daemon,
            ):
                teach(daemon)
                breaches += [f"{name}: {b}" for b in run_row(daemon, name, messages, is_spam)]
    print("", *[f"BREACH: {breach}" for breach in breaches] or ["No breach."], sep="\n")
    return int(bool(breaches))


def teach(daemon):
    """A report and a correspondent, so that each message is compared with them."""
    ours, theirs = f"ann@{hostile_pages.OUR_DOMAIN}", f"bo@{hostile_pages.THEIR_DOMAIN}"
    letter = f"From: Ann Lee <{ours}>\nTo: Bo Chen <{theirs}>\n\nSee you on Friday.\n"
    attempt(daemon, letter.encode(), INSIDE, sender=ours, recipients=[theirs])
    web(daemon.ports["http"], "/learnspam", SPAM_EN)
    look_alike = SPAM_EN.replace(b"sender@sender.example", theirs.replace("m", "rn", 1).encode())

    def is_taught():
        time.sleep(0.2)
        symbols = attempt(daemon, look_alike, OUTSIDE)[2]["symbols"]
        return {"REPORTED_SPAM", "FRAUD_LOOKALIKE"} <= set(symbols)

    wait_for(is_taught, "the store to serve")


def run_row(daemon, name, messages, is_spam):
    """Prints the worst of the row's messages, and yields its breaches."""
    clients = (OUTSIDE, INSIDE) if name in HEADERS else (OUTSIDE,)
    trials = [attempt(daemon, raw, client) for raw in messages for client in clients]
    seconds, cpu, events, served = zip(*trials, strict=True)
    symbols = sorted({s for event in events for s in event.get("symbols", ()) if _NOTED.match(s)})
    adverts = [event for event in events if is_spam and event["client"] == OUTSIDE]
    lowest = f"{min(event.get('score', 0) for event in adverts):.1f}" if adverts else ""
    costs = f"{max(seconds):.2f}", f"{max(cpu):.2f}", peak_mb(daemon)
    noted = ", ".join(f"`{symbol}`" for symbol in symbols)
    print_row(name, *costs, lowest, noted)
    checks = {
        "not accepted": all(event.get("reply") == "250" for event in events),
        "too slow": max(seconds) <= MAX_SECONDS,
        "the advert was missed": all(event["action"] == "tag" for event in adverts),
        "it was not read": _UNREAD.isdisjoint(symbols),
        "the daemon logged an error": not daemon.events("error"),
        "the next message was not served": all(served),
    }
    yield from (breach for breach, passed in checks.items() if not passed)


def attempt(daemon, raw, address, **envelope):
    """The time runs from the first byte of DATA to the reply."""
    data = re.sub(rb"(?m)^\.", b"..", crlf(raw)).removesuffix(b"\r\n") + b"\r\n."
    with Smtp(daemon.ports["proxy"]) as client:
        client.hello().say(f"XFORWARD ADDR={address}")
        client.begin(**envelope)
        before, started = cpu_seconds(daemon.processes()), time.monotonic()
        client.say(data)
        seconds = time.monotonic() - started
    cpu = cpu_seconds(daemon.processes()) - before
    reply = send_mail(daemon.ports["proxy"], HAM_ZH)
    event, following = daemon.events()[-2:]
    served = reply.startswith(b"250") and not any(map(_NOTED.match, following["symbols"]))
    return seconds, cpu, event, served and following["action"] == "accept"


def peak_mb(daemon):
    """The highest resident size that any of its processes has reached."""
    peaks = []
    for process in daemon.processes():
        with suppress(OSError, psutil.NoSuchProcess):
            status = Path(f"/proc/{process.pid}/status").read_text()
            peaks += map(int, re.findall(r"VmHWM:\s*(\d+)", status))
    return max(peaks) >> 10


if __name__ == "__main__":
    raise SystemExit(main())
