"""Sends each hostile message to the real daemon, under its default limits on time and memory.

    python -m benchmarks.limits [--model DIR] [--memory-mb N] [--only WORD]

Every message but the backtracking ones carries an advert. It goes through the SMTP proxy, and an
ordinary message follows it. The exit status is 1 if an answer was not 250 or took over
MAX_SECONDS, if an advert was missed, or if the next message was not served.
"""

import argparse
import gzip
import re
import tempfile
import time
import zipfile
from contextlib import suppress
from functools import partial
from pathlib import Path

import psutil

from benchmarks.processes import cpu_seconds, print_heading, print_row
from harness import hostile_files, hostile_text
from harness.clients import Smtp, send_mail
from harness.daemon import Daemon
from harness.loopback import crlf
from harness.pictures import mail_with
from harness.samples import HAM_ZH, INVOICE_ADVERT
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
_NOTED = re.compile(r"LIMIT_|ATTACHMENT_|UNCHECKED")


def cases():
    """Each row's name, the makers of its messages, and whether those carry an advert."""
    for name, build in PADDED.items():
        yield name, [partial(build, True), partial(build, False)], True
    for name, build in ATTACHED.items():
        yield name, [lambda build=build: mail_with(build(), body=INVOICE_ADVERT)], True
    baits = [partial(hostile_text.backtracking, bait) for bait in hostile_text.BAIT]
    yield f"{len(baits)} texts built for backtracking", baits, False


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--model", type=Path, help="default: the starter")
    parser.add_argument("--memory-mb", type=int, default=Limits().worker_memory_mb)
    parser.add_argument("--only", default="", help="run the rows that have this in their name")
    args = parser.parse_args()
    settings = {
        "model": args.model and args.model.absolute(),
        "limits": {"worker_memory_mb": args.memory_mb},
    }
    columns = ("seconds", "CPU seconds", "peak MB", "score", "noted", "next served")
    print_heading("message", *columns)
    breaches = []
    for name, makers, is_spam in cases():
        if args.only in name:
            with (
                tempfile.TemporaryDirectory() as folder,
                Sink() as sink,
                Daemon(folder, sink.port, **settings) as daemon,
            ):
                breaches += [f"{name}: {b}" for b in run_row(daemon, name, makers, is_spam)]
    print("", *[f"BREACH: {breach}" for breach in breaches] or ["No breach."], sep="\n")
    return int(bool(breaches))


def run_row(daemon, name, makers, is_spam):
    """Prints the worst of the row's messages, and yields its breaches."""
    trials = [attempt(daemon, make()) for make in makers]
    seconds, cpu, events, served = zip(*trials, strict=True)
    symbols = sorted({s for event in events for s in event.get("symbols", ()) if _NOTED.match(s)})
    scores = " / ".join(f"{event.get('score', 0):.1f}" for event in events) if is_spam else ""
    costs = f"{max(seconds):.2f}", f"{max(cpu):.2f}", peak_mb(daemon)
    noted = ", ".join(f"`{symbol}`" for symbol in symbols)
    print_row(name, *costs, scores, noted, "yes" if all(served) else "no")
    checks = {
        "not accepted": all(event.get("reply") == "250" for event in events),
        "too slow": max(seconds) <= MAX_SECONDS,
        "the advert was missed": not is_spam or all(e["action"] == "tag" for e in events),
        "the next message was not served": all(served),
    }
    yield from (breach for breach, passed in checks.items() if not passed)


def attempt(daemon, raw):
    """The time runs from the first byte of DATA to the reply."""
    data = re.sub(rb"(?m)^\.", b"..", crlf(raw)).removesuffix(b"\r\n") + b"\r\n."
    with Smtp(daemon.ports["proxy"]) as client:
        client.hello().begin()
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
