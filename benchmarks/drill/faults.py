"""The faults. Each is a context manager that is entered while mail flows, and more is sent inside.

On the way out it waits for a sign that the fault has struck, and then mends what it broke. One
that never strikes, or that the daemon never gets over, ends in a TimeoutError.
"""

import errno
import signal
import subprocess
import time
from contextlib import closing, contextmanager, suppress
from functools import partial

import psutil

from benchmarks.drill.breaker import STEPS
from benchmarks.drill.site import VERSION
from filters import STARTER_DIR
from filters.model import load_model
from harness.clients import web
from harness.daemon import MILTERD
from harness.loopback import wait_for
from harness.samples import SPAM_EN
from milterd.site.model_folders import MODELS
from milterd.site.sqlite import SQLITE_NAME, Sqlite
from milterd.site.versions import STARTER

CUTS = 3
KILL_GAP_SECONDS = 0.1
_TEXT_RESTARTS = 'milterd_worker_restarts_total{lane="text"}'
_RELOADS = 'milterd_reloads_total{{result="{}"}}'


@contextmanager
def _until_more(site, count, what):
    before = count()
    yield
    site.push_until(lambda: count() > before, what)


def _until_deferred(site):
    return _until_more(site, site.deferrals, "a deferral")


def _until_counted(site, metric):
    return _until_more(site, partial(site.daemon.metric, metric), metric)


def _has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def _signal(processes, number):
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.send_signal(number)


@contextmanager
def daemon_down(site, number=signal.SIGKILL):
    processes = site.daemon.processes()
    with _until_deferred(site):
        site.daemon.process.send_signal(number)
        status = site.daemon.process.wait()
        yield
    site.expect(number == signal.SIGKILL or status == 0, f"the daemon exited with {status}")
    wait_for(lambda: all(map(_has_ended, processes)), "the workers to end with the daemon")
    site.start_daemon()


@contextmanager
def workers_killed(site):
    """One at a time, and each of them once."""
    workers = site.daemon.workers()
    with _until_counted(site, _TEXT_RESTARTS):
        yield
        for worker in site.random.sample(workers, len(workers)):
            _signal([worker], signal.SIGKILL)
            time.sleep(KILL_GAP_SECONDS)


@contextmanager
def workers_frozen(site):
    workers = site.daemon.workers()
    try:
        with _until_counted(site, _TEXT_RESTARTS):
            _signal(workers, signal.SIGSTOP)
            yield
    finally:
        _signal(workers, signal.SIGCONT)


@contextmanager
def template_killed(site):
    with _until_counted(site, _RELOADS.format("done")):
        _signal(site.daemon.templates(), signal.SIGKILL)
        yield


@contextmanager
def next_hop_down(site):
    with _until_deferred(site):
        site.breaker.stop()
        yield
    site.breaker.start()


@contextmanager
def next_hop_cut(site, step):
    site.breaker.arm(step, CUTS)
    yield
    site.push_until(lambda: not site.breaker.cuts_left, f"{CUTS} cuts at {step}")


@contextmanager
def _filled(disk):
    filler = disk / "filler"
    try:
        with filler.open("wb", buffering=0) as file:
            while True:
                file.write(bytes(1 << 20))
    except OSError as error:
        if error.errno != errno.ENOSPC:
            raise
    try:
        yield
    finally:
        filler.unlink()


@contextmanager
def state_disk_full(site):
    """Mail goes on, and a report that cannot be stored is deferred."""
    with _filled(site.state_disk), _until_more(site, site.sink.deliveries.__len__, "mail"):
        yield
        report = SPAM_EN + site.random.randbytes(200_000).hex("\n", 32).encode()
        status = web(site.daemon.ports["http"], "/learnspam", report)[0]
        site.expect(status == 503, f"a report to a full disk got HTTP {status}")


@contextmanager
def queue_disk_full(site):
    before = site.deferrals()
    with _filled(site.queue_disk):
        yield
        wait_for(lambda: site.deferrals() > before, "a deferral")


def _health(site):
    return web(site.daemon.ports["http"], "/healthz")[1]


@contextmanager
def _store_fault(site, problem):
    """Mail must flow, and /healthz must name the problem."""
    with _until_more(site, site.sink.deliveries.__len__, "mail"):
        yield
    site.push_until(lambda: problem in str(_health(site)), f"a store that is {problem}")


def _until_store_serves(site):
    site.push_until(lambda: _health(site)["status"] == "ok", "the store to serve again")


@contextmanager
def _exclusive(site):
    path = site.state_disk / "state" / SQLITE_NAME
    with closing(Sqlite(path)) as database:
        database.run("BEGIN EXCLUSIVE")
        yield path


def _command(site, *words):
    done = subprocess.run([*MILTERD, *words, "-c", site.daemon.config], capture_output=True)
    site.expect(done.returncode == 0, f"milterd {words[0]} failed: {done.stderr}")


@contextmanager
def store_locked(site):
    with _exclusive(site), _store_fault(site, "frozen"):
        yield
    _until_store_serves(site)


@contextmanager
def store_corrupt(site):
    """It is restored from a copy of the moment before, so no held mail may be missing."""
    copy = site.daemon.folder / "copy"
    with _exclusive(site) as path:
        # If this process opened and closed the file itself, it would lose SQLite's lock on it.
        subprocess.run(["cp", path, copy], check=True)
        subprocess.run(["shred", "--iterations=1", "--size=64K", path], check=True)
    with _store_fault(site, "corrupt"):
        yield
    _command(site, "restore", copy)
    for damaged in path.parent.glob("*.damaged-*"):
        damaged.unlink()
    _until_store_serves(site)


@contextmanager
def backed_up(site):
    yield
    _command(site, "backup", site.daemon.folder / "backup")


def _damage_model(site):
    """In place, under the processes that have loaded it. Returns what the files held."""
    files = sorted((site.state_disk / "state" / MODELS / VERSION).iterdir())
    contents = {path: path.read_bytes() for path in files}
    for path, content in contents.items():
        with path.open("r+b") as file:
            file.seek(len(content) // 2)
            if path.suffix == ".npy":
                file.write(site.random.randbytes(min(4096, len(content) // 2)))
    largest = max(files, key=lambda path: len(contents[path]))
    largest.write_bytes(contents[largest][: len(contents[largest]) // 3])
    return contents


@contextmanager
def model_damaged(site):
    """Then a reload, and new workers. The model in memory must go on serving."""

    def reloads():
        return sum(site.daemon.metric(_RELOADS.format(result)) for result in ("done", "refused"))

    contents = _damage_model(site)
    with workers_killed(site), _until_more(site, reloads, "the reload"):
        site.daemon.process.send_signal(signal.SIGHUP)
        yield
    site.expect(site.serves(VERSION), "a damaged copy on disk displaced the serving model")
    for path, content in contents.items():
        path.write_bytes(content)


@contextmanager
def restart_with_damaged_model(site):
    with daemon_down(site):
        _damage_model(site)
        yield
    site.expect(site.serves(VERSION), "the model was not written again from the store")


@contextmanager
def restart_with_everything_wrong(site):
    """The model cannot be written again until there is room, so the starter serves meanwhile."""
    _damage_model(site)
    with _filled(site.state_disk):
        with daemon_down(site):
            yield
        site.settle()
    wait_for(lambda: site.serves(VERSION), "the model to be mended")


@contextmanager
def reloaded(site):
    with _until_counted(site, _RELOADS.format("done")):
        site.daemon.process.send_signal(signal.SIGHUP)
        yield


@contextmanager
def reloaded_with_bad_config(site):
    with _until_counted(site, _RELOADS.format("refused")):
        site.daemon.config.write_text("workers: [")
        site.daemon.process.send_signal(signal.SIGHUP)
        yield
    site.daemon.configure()


@contextmanager
def model_switched(site):
    with site.versions() as versions:
        versions.use(STARTER)
        yield
        wait_for(partial(site.serves, load_model(STARTER_DIR).id), "the starter")
        versions.use(VERSION)
    wait_for(partial(site.serves, VERSION), "the promoted model")


RESTARTS = {
    "daemon killed": daemon_down,
    "daemon stopped": partial(daemon_down, number=signal.SIGTERM),
    "restart, model damaged": restart_with_damaged_model,
    "restart, model damaged, disk full": restart_with_everything_wrong,
}
NEXT_HOP = {
    "next hop down": next_hop_down,
    **{f"next hop cut at {step}": partial(next_hop_cut, step=step) for step in STEPS},
}
OTHERS = {
    "workers killed": workers_killed,
    "workers frozen": workers_frozen,
    "template killed": template_killed,
    "milterd's disk full": state_disk_full,
    "Postfix's disk full": queue_disk_full,
    "store locked": store_locked,
    "store corrupt, then restored": store_corrupt,
    "backup": backed_up,
    "model damaged": model_damaged,
    "reload": reloaded,
    "reload, bad config": reloaded_with_bad_config,
    "model switched": model_switched,
}
FAULTS = RESTARTS | NEXT_HOP | OTHERS
