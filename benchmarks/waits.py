"""What a user waits for, at a site of the usual size and at one of ten times that.

    python -m benchmarks.waits CORPORA [--only commands daemon console attachments]

Each figure is CPU milliseconds, of all the processes that take part.
"""

import argparse
import compileall
import io
import os
import random
import re
import subprocess
import tarfile
import tempfile
import time
from collections import defaultdict
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

import psutil
from PIL import Image

from benchmarks import history
from benchmarks.corpora import MAIL
from benchmarks.peers.ours import fill_store
from benchmarks.peers.peer import read_mail, running
from benchmarks.processes import cpu_seconds, family, print_heading, print_row
from filters import STARTER_DIR
from filters.model import load_model
from filters.scanner import Scanner
from harness import hostile_files
from harness.daemon import MILTERD, Daemon
from harness.loopback import HOST, free_port
from harness.pictures import encoded, mail_with
from milterd.config import load_config
from milterd.site.admins import Admins
from milterd.site.operations import Operations
from milterd.site.quarantine import Arrival, Quarantine
from milterd.site.records import first_number_at
from milterd.site.search import Query
from milterd.site.store import Store

SCALES = (1, 10)
HISTORY, HELD, REPORTS, CORRESPONDENTS, LISTED = 50_000, 300, 500, 5_000, 500
PASSWORD = "a long enough password"
WORDING = "the order of parts was sent on time and we agree to pay for it in full"
REPEATS = 10
SAMPLE_SECONDS = 0.005


class Site:
    def __init__(self, folder, mail, scale):
        self.port, self.mail = free_port(), mail
        console = {"listen": f"{HOST}:{self.port}", "digest_hour": None}
        self.daemon = Daemon(folder, console=console)
        config, now = load_config(self.daemon.config), time.time()
        fill_store(config, mail[: REPORTS * scale], CORRESPONDENTS * scale)
        with Store(config) as store:
            history.fill(store.database, HISTORY * scale, now - history.DAY)
            records = history.made_up(first_number_at(now - 3600), first_number_at(0.1))
            held = [
                Arrival(replace(record, action="quarantine"), one.raw)
                for record, one in zip(records, mail[: HELD * scale], strict=False)
            ]
            Quarantine(store.database).hold_all(held, config.quarantine)
            Operations(store).put("block", [f"a@shop{n}.example" for n in range(LISTED * scale)])
            Admins(store.database).add("admin", PASSWORD)
            self.held_id = Operations(store).search(Query(), 1)[0].id


def cpu_ms(work, pid=None, repeats=1):
    """Of a process and its descendants, by default of this one."""
    before = cpu_seconds(family(pid or os.getpid()))
    for _ in range(repeats):
        work()
    return 1000 * (cpu_seconds(family(pid or os.getpid())) - before) / repeats


def commands(site):
    files = {"ID": site.held_id, "MESSAGE": site.mail[-1].path, "FILE": site.daemon.folder / "copy"}
    for line in (
        *("history", "history --subject 报价", "history show ID", "stats", "lists show"),
        *("lists allow a@b.example", "admins list", "outbound list", "model list", "reports list"),
        *("learn --spam MESSAGE", "scan MESSAGE", "configtest", "campaigns"),
        *("backup FILE", "restore FILE"),
    ):
        name, *words = (files.get(word, word) for word in line.split())
        command = [*MILTERD, name, "-c", site.daemon.config, *words]
        yield f"`{line}`", command_ms(command)


def command_ms(command):
    """Nobody waits for the workers of `scan`, so their CPU is read while they run."""
    before, workers = sum(os.times()[2:4]), {}
    with psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        while process.poll() is None:
            with suppress(psutil.NoSuchProcess):
                for worker in (w for template in process.children() for w in template.children()):
                    workers[worker.pid] = sum(worker.cpu_times()[:4])
            time.sleep(SAMPLE_SECONDS)
    assert process.returncode == 0, command
    return 1000 * (sum(os.times()[2:4]) - before + sum(workers.values()))


def daemon(site):
    with site.daemon as started:
        yield "starting the daemon", 1000 * cpu_seconds(family(started.process.pid))
        yield "reloading it", cpu_ms(started.reload, started.process.pid)


def console(site):
    def fetch(path, **form):
        data = urlencode(form).encode() if form else None
        return browser.open(f"http://{HOST}:{site.port}{path}", data).read().decode()

    browser = build_opener(HTTPCookieProcessor(), ProxyHandler({}))
    command = [*MILTERD, "console", "-c", site.daemon.config]
    with running(command, site.daemon.folder / "console.log", site.port) as process:
        csrf = re.search(r'name="csrf" value="(\w+)"', fetch("/login"))[1]
        assert "/logout" in fetch("/login", name="admin", password=PASSWORD, csrf=csrf)
        for page in ("/", "/mail", "/mail/ID", "/quarantine", "/lists", "/models", "/audit"):
            fetch(path := page.replace("ID", site.held_id))
            yield f"the console's `{page}`", cpu_ms(lambda p=path: fetch(p), process.pid, REPEATS)


def attachments(scale):
    """Each file is new, so that no cache helps."""
    scanner = Scanner(load_model(STARTER_DIR))
    samples = [dict(sample_files(random.Random(seed), scale)) for seed in range(1 + REPEATS)]
    for name in samples[0]:
        messages = iter([mail_with(files[name], body="See attached.") for files in samples])
        scanner.scan(next(messages))  # loads its reader
        yield name, cpu_ms(lambda m=messages: scanner.scan(next(m)), repeats=REPEATS)


def sample_files(chance, scale):
    def lines(form, count):
        return [
            form % " ".join(chance.choices(WORDING.split(), k=12)).encode() for _ in range(count)
        ]

    text = b"".join(lines(b"%b\n", 100 * scale))
    pages = (lines(b"(%b) '", 40) for _ in range(3 * scale))
    pages = [b"BT /F 11 Tf 14 TL 50 800 Td %b ET" % b" ".join(page) for page in pages]
    yield "a PDF of 3 pages", hostile_files.pdf(*pages)
    paragraphs = lines(b"<w:p><w:r><w:t>%b</w:t></w:r></w:p>", 100 * scale)
    yield "a .docx of 100 paragraphs", hostile_files.docx(paragraphs)
    cells = b"".join(b"<c><v>%d</v></c>" % chance.randrange(9999) for _ in range(2000 * scale))
    sheet = {
        "xl/workbook.xml": b"<workbook/>",
        "xl/worksheets/sheet1.xml": b"<row>%b</row>" % cells,
    }
    yield "an .xlsx of 2,000 cells", hostile_files.zipped(sheet)
    yield "an RTF file of 100 lines", hostile_files.rtf(text.replace(b"\n", b"\\par\n"))
    texts = {f"{n}.txt": b"".join(lines(b"%b\n", 100)) for n in range(5 * scale)}
    yield "a zip of 5 texts", hostile_files.zipped(texts)
    with tarfile.open(fileobj=(packed := io.BytesIO()), mode="w") as archive:
        for name, content in texts.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(content)
            archive.addfile(entry, io.BytesIO(content))
    yield "a tar of 5 texts", packed.getvalue()
    yield "an invitation of 20 lines", hostile_files.calendar(*lines(b"DESCRIPTION:%b", 20 * scale))
    size = round(1632 * scale**0.5), round(1224 * scale**0.5)
    blur = Image.frombytes("RGB", (40, 30), chance.randbytes(40 * 30 * 3)).resize(size)
    yield "a JPEG of 2 megapixels, without text", encoded(blur, "JPEG")


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("corpora", type=Path)
    parts = {part.__name__: part for part in (commands, daemon, console, attachments)}
    parser.add_argument("--only", nargs="+", choices=parts, default=list(parts))
    args = parser.parse_args()
    for package in ("filters", "milterd", "training"):  # as an install does
        compileall.compile_dir(Path(__file__).parents[1] / package, quiet=1)
    mail = [one for corpus in MAIL for one in read_mail(args.corpora / corpus / "train")]
    random.Random(0).shuffle(mail)
    rows = defaultdict(list)
    for scale in SCALES:
        with tempfile.TemporaryDirectory() as folder:
            site = Site(Path(folder), mail, scale) if args.only != ["attachments"] else None
            for part in map(parts.get, args.only):
                for name, milliseconds in part(scale if part is attachments else site):
                    rows[name].append(f"{milliseconds:,.0f}")
    print_heading("CPU ms", "usual size", "ten times")
    for name, figures in rows.items():
        print_row(name, *figures)


if __name__ == "__main__":
    main()
