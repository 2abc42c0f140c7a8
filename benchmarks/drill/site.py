"""A whole mail site on loopback: senders, Postfix, the daemon, a breaker and a sink.

The daemon has default limits but for a small history, and serves a promoted version from its store.
Its log and state are on one small tmpfs and Postfix's queue is on another, so that either can be
filled. Some mail is held, and released while the faults go on.
"""

import shutil
import subprocess
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from random import Random

from benchmarks.drill.breaker import Breaker
from benchmarks.drill.releasers import Releasers
from filters import STARTER_DIR
from filters.model import load_model, save_model
from harness.clients import send_mail, web
from harness.daemon import MILTERD
from harness.ledger import HELD_DOMAIN, Ledger, recipient
from harness.loopback import HOST, wait_for
from harness.postfix import Postfix
from harness.sink import Sink
from milterd.config import Config, load_config
from milterd.site.store import Store
from milterd.site.versions import STARTER, Version

VERSION = "d0123456789a"
SENDERS = 8
WORKERS = 2
STATE_MB, QUEUE_MB, HISTORY_MB = 128, 256, 16
RETRY_SECONDS = 0.2
GIVE_UP_SECONDS = 300
_MAIN = "service_throttle_time = 1s\nsmtpd_error_sleep_time = 0\n"


class Site:
    def __init__(self, hookup, seed):
        self.hookup = hookup
        self.random = Random(seed)
        self.ledger = Ledger(seed)
        self.breaches = []
        self.replies = Counter()  # what senders were told, by the first digit; "" for a lost line
        self._log_read = self._deferred = 0

    def __enter__(self):
        with ExitStack() as stack:
            enter = stack.enter_context
            folder = Path(enter(tempfile.TemporaryDirectory()))
            self.sink = enter(Sink())
            self.postfix = Postfix(self.hookup, self.sink.port, _MAIN)
            stack.callback(shutil.rmtree, self.postfix.folder, ignore_errors=True)  # once unmounted
            self.queue_disk = enter(_small_disk(self.postfix.folder / "queue", QUEUE_MB))
            self.state_disk = enter(_small_disk(folder / "disk", STATE_MB))
            enter(self.postfix)
            hop = self.sink.port if self.hookup == "milter" else self.postfix.reinjection_port
            self.breaker = enter(Breaker(hop))
            via = self.postfix.reinjection_port if self.hookup == "milter" else self.breaker.port
            self.daemon = self.postfix.daemon(
                folder,
                next_hop=self.breaker.port,
                state_dir=self.state_disk / "state",
                workers=WORKERS,
                site={"deliver_via": f"{HOST}:{via}"},
                policy={"recipients": {HELD_DOMAIN: {"tag_at": -1000, "quarantine_at": -1000}}},
                history={"store_mb": HISTORY_MB},
                http={"learn_clients": ["127.0.0.1"]},
            )
            self.daemon.log_file = self.state_disk / "milterd.log"
            self._promote(folder / "model")
            stack.callback(lambda: self.daemon.process and self.daemon.stop())
            self.start_daemon()
            self.releasers = enter(Releasers(load_config(self.daemon.config), self.ledger))
            self.senders = ThreadPoolExecutor(SENDERS)
            stack.callback(self.senders.shutdown, cancel_futures=True)
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *error):
        self._stack.close()

    def _promote(self, folder):
        starter = load_model(STARTER_DIR)
        manifest = starter.manifest | {"starter": False, "id": VERSION}
        save_model(replace(starter, manifest=manifest), folder)
        with self.versions() as versions:
            versions.add(Version(VERSION, STARTER, {}), folder, b"", keep=1)

    @contextmanager
    def versions(self):
        with Store(Config(state_dir=self.state_disk / "state")) as store:
            yield store.versions

    def start_daemon(self):
        """Readiness is asked over HTTP, since the log may be on a full disk."""

        def is_ready():
            if self.daemon.process.poll() is not None:
                raise RuntimeError(f"the daemon did not start:\n{self.daemon.log[-1000:]}")
            with suppress(OSError):
                return web(self.daemon.ports["http"], "/healthz")[0] == 200

        with self.daemon.log_file.open("ab") as log:
            command = [*MILTERD, "serve", "-c", self.daemon.config]
            self.daemon.process = subprocess.Popen(command, stderr=log)
        wait_for(is_ready, "the daemon")

    def serves(self, version):
        return self.daemon.metric(f'milterd_model_info{{version="{version}"}}') == 1

    def waiting_pictures(self):
        return self.daemon.metric('milterd_queued_messages{lane="picture"}')

    def expect(self, condition, breach):
        if not condition:
            self.breaches.append(breach)

    def attempt(self, number, port=None):
        """The first digit of the reply."""
        raw, to = self.ledger.message(number), [recipient(number)]
        try:
            reply = send_mail(port or self.postfix.port, raw, recipients=to)
        except OSError:
            reply = b""
        self.replies[digit := reply[:1].decode()] += 1
        self.expect(digit != "5", f"message {number} was refused: {reply}")
        return digit

    def send(self, number, port=None):
        """As an MTA does: again after a 4xx or a broken connection, and never after a 5xx."""
        deadline = time.monotonic() + GIVE_UP_SECONDS
        while self.attempt(number, port) not in ("2", "5") and time.monotonic() < deadline:
            time.sleep(RETRY_SECONDS)

    def submit(self, numbers):
        return [self.senders.submit(self.send, number) for number in numbers]

    def deferrals(self):
        """How often, so far, a sender or Postfix has been made to try again."""
        with (self.postfix.folder / "maillog").open("rb") as log:
            log.seek(self._log_read)
            self._deferred += log.read().count(b"status=deferred")
            self._log_read = log.tell()
        return self._deferred + self.replies["4"] + self.replies[""]

    def push_until(self, condition, what):
        """Postfix would wait minutes before it tried deferred mail again."""

        def pushed():
            time.sleep(RETRY_SECONDS)
            if condition():
                return True
            self.postfix.flush()
            return False

        wait_for(pushed, what)

    def settle(self, sending=()):
        for future in sending:
            future.result()
        arrived = None
        # Listing Postfix's queue is costly, so that waits until nothing seems to move.
        while arrived != (arrived := len(self.sink.deliveries)) or self.waiting_pictures():
            time.sleep(RETRY_SECONDS)
        self.postfix.settle(GIVE_UP_SECONDS)


@contextmanager
def _small_disk(folder, megabytes):
    folder.mkdir(exist_ok=True)
    options = f"size={megabytes}m,mode=755"
    subprocess.run(["mount", "-t", "tmpfs", "-o", options, "drill", folder], check=True)
    try:
        yield folder
    finally:
        subprocess.run(["umount", "--lazy", folder], check=True)
