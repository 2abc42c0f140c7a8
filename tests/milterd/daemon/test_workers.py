import json
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from importlib.resources import files

import psutil
import pytest

from harness.clients import TRY_LATER, send_mail, web
from harness.daemon import MILTERD, Daemon
from harness.loopback import crlf, wait_for
from harness.postfix import below_added_fields
from harness.samples import GTUBE, HAM_EN, SPAM_EN
from tests.site_mail import milterd

PICTURE = files("milterd.samples").joinpath("5-picture-advert.eml").read_bytes()


def asking(raw, *failures):
    return b"X-Test: %b\n%b" % (" ".join(f"sabotage:{f}" for f in failures).encode(), raw)


def check(daemon, raw):
    status, answer = web(daemon.ports["http"], "/checkv2", raw)
    assert status == 200
    return answer


@pytest.fixture(scope="module")
def daemon(tmp_path_factory, model_dir, sabotaged, sink):
    limits = {"scan_seconds": 0.6, "picture_seconds": 60, "picture_queue": 1}
    folder = tmp_path_factory.mktemp("workers")
    with Daemon(folder, sink.port, sabotaged, model=model_dir, limits=limits) as daemon:
        yield daemon


@pytest.mark.parametrize("how", ["crash", "spin", "sleep", "grow", "raise"])
def test_a_message_that_defeats_a_worker_is_judged_by_its_text(daemon, how):
    restarts = 'milterd_worker_restarts_total{lane="text"}'
    before = daemon.metric(restarts)
    answer = check(daemon, asking(SPAM_EN, f"text:{how}"))
    assert answer["action"] == "add header"
    assert "LIMIT_TEXT_ONLY" in answer["symbols"]
    assert daemon.metric(restarts) == before + 1
    assert "LIMIT_TEXT_ONLY" not in check(daemon, SPAM_EN)["symbols"]
    assert "private words" not in daemon.log


def test_if_that_fails_too_it_is_delivered_unchecked(daemon, sink):
    raw = asking(SPAM_EN, "text:crash", "salvage:spin")
    assert send_mail(daemon.ports["proxy"], raw).startswith(b"250")
    delivery = sink.deliveries[-1]
    assert delivery.headers["X-Spam-Status"] == "No, score=0.0 required=5.0 tests=UNCHECKED"
    assert below_added_fields(delivery.data) == crlf(raw)
    assert daemon.metric('milterd_limits_total{limit="UNCHECKED"}') == 1


def test_text_flows_past_stuck_pictures_and_their_text_verdict_stands(daemon):
    stuck = asking(PICTURE, "pictures:sleep")
    waiting = 'milterd_queued_messages{lane="picture"}'
    with ThreadPoolExecutor() as threads:
        answers = [threads.submit(check, daemon, stuck) for _ in range(2)]
        wait_for(lambda: daemon.metric(waiting) == 1)
        assert send_mail(daemon.ports["proxy"], HAM_EN).startswith(b"250")
        assert send_mail(daemon.ports["proxy"], PICTURE) == TRY_LATER
        daemon.kill_workers_until(lambda: all(answer.done() for answer in answers))
    for answer in answers:
        assert "LIMIT_ATTACHMENTS_UNREAD" in answer.result()["symbols"]
        assert len(answer.result()["symbols"]) > 1


def test_a_damaged_model_leaves_the_old_one_serving_even_in_new_workers(tmp_path, model_dir):
    model = shutil.copytree(model_dir, tmp_path / "model")
    with Daemon(tmp_path, model=model) as daemon:
        expected = check(daemon, SPAM_EN)
        for path in model.rglob("*.npy"):
            path.write_bytes(b"")
        assert not daemon.reload()
        assert check(daemon, SPAM_EN) == expected

        workers = daemon.workers()
        for worker in workers:
            worker.kill()
        wait_for(lambda: len(daemon.events("worker_replaced")) == len(workers))
        assert check(daemon, SPAM_EN) == expected

        # With every copy of it gone, the starter keeps mail flowing.
        for process in daemon.processes()[1:]:
            process.kill()
        wait_for(lambda: daemon.events("model_loaded"))
        assert check(daemon, GTUBE)["action"] == "add header"
    with pytest.raises(RuntimeError, match=f"milterd: {model}"):
        daemon.start()


def test_a_killed_template_is_replaced_and_a_killed_daemon_leaves_nothing(tmp_path, model_dir):
    with Daemon(tmp_path, model=model_dir) as daemon:
        expected = check(daemon, SPAM_EN)
        processes = daemon.processes()
        daemon.templates()[0].kill()
        assert check(daemon, SPAM_EN) == expected
        wait_for(lambda: daemon.events("model_loaded"))
        assert check(daemon, SPAM_EN) == expected
        processes += daemon.processes()
        daemon.kill()
        wait_for(lambda: not any(map(_running, processes)))


def _running(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_a_message_that_kills_its_worker_does_not_end_a_scan(tmp_path, sabotaged):
    for name, raw in (("1", HAM_EN), ("2", asking(SPAM_EN, "text:crash")), ("3", SPAM_EN)):
        (tmp_path / name).write_bytes(raw)
    done = milterd("scan", "--json", tmp_path, env=sabotaged)
    records = [json.loads(line) for line in done.stdout.splitlines()]
    assert (done.returncode, [r["verdict"] for r in records]) == (0, ["ham", "spam", "spam"])
    assert "LIMIT_TEXT_ONLY" in [evidence["symbol"] for evidence in records[1]["evidence"]]


def test_a_scan_that_is_killed_leaves_no_process_behind():
    command = [*MILTERD, "scan", "-"]
    with subprocess.Popen(command, stdin=subprocess.PIPE) as scan:
        parent = psutil.Process(scan.pid)
        wait_for(lambda: len(parent.children(recursive=True)) > 1, "the workers")
        descendants = parent.children(recursive=True)
        scan.kill()
    wait_for(lambda: not any(map(_running, descendants)), "their end")
