import os
import re
import signal
import socket
import stat
import subprocess
import sys
from pathlib import Path

import pytest

from harness.clients import REJECT_SPAM, Milter, Smtp, inserted_fields, send_mail, spamd, web
from harness.daemon import MILTERD, Daemon
from harness.loopback import HOST, PATIENCE, Wire, crlf, free_port, is_listening, wait_for
from harness.samples import GTUBE, HAM_EN, SPAM_EN, SPAM_ZH
from harness.sink import Sink
from tests import needs

UNIT = Path(__file__).parents[3] / "systemd/milterd.service"


@pytest.fixture
def sink():
    with Sink() as sink:
        yield sink


def test_reload_keeps_connections_and_a_bad_config_changes_nothing(tmp_path, model_dir, sink):
    with (
        Daemon(tmp_path, sink.port, model=model_dir) as daemon,
        Smtp(daemon.ports["proxy"]) as client,
    ):
        client.hello().begin()
        old_port, daemon.ports["http"] = daemon.ports["http"], free_port()
        assert daemon.reload(policy={"reject_at": 500}, proxy={"mode": "before-queue"})
        assert client.say(crlf(GTUBE) + b".") == REJECT_SPAM
        assert not is_listening(old_port)
        wait_for(lambda: len(daemon.templates()) == 1, "the old workers to end")

        assert not daemon.reload(policy={"rejectat": None})
        assert "policy.rejectat" in daemon.events("change_refused")[-1]["cause"]
        assert not daemon.reload(policy={}, spamd={"listen": f"{HOST}:{sink.port}"})
        assert "Address already in use" in daemon.events("change_refused")[-1]["cause"]
        assert client.mail(GTUBE) == REJECT_SPAM
        assert daemon.metric('milterd_reloads_total{result="refused"}') == 2

        assert daemon.reload(spamd={}, policy={"reject_at": 500, "dry_run": True})
        assert client.mail(GTUBE).startswith(b"250")
        assert [n for n in sink.deliveries[-1].headers if "Spam" in n] == ["X-Spam-Score"]
        assert (daemon.events()[-1]["action"], daemon.events()[-1]["dry_run"]) == ("reject", "yes")
        assert web(daemon.ports["http"], "/checkv2", GTUBE)[1]["action"] == "no action"
        assert b"Spam: False" in spamd(daemon.ports["spamd"], "CHECK", GTUBE)


def test_mail_flows_while_a_reload_reads_the_config(tmp_path, model_dir, sink):
    with Daemon(tmp_path, sink.port, model=model_dir) as daemon:
        daemon.configure(policy={"block": {"clients": ["192.0.2.0/24"]}})
        text = daemon.config.read_text()
        daemon.config.unlink()
        os.mkfifo(daemon.config)  # a file that takes as long to read as we like
        daemon.process.send_signal(signal.SIGHUP)
        with daemon.config.open("w") as file:
            assert send_mail(daemon.ports["proxy"], HAM_EN).startswith(b"250")
            file.write(text)
        wait_for(lambda: daemon.events("reloaded"))
        answer = web(daemon.ports["http"], "/checkv2", HAM_EN, {"IP": "192.0.2.9"})[1]
        assert "BLOCK_CLIENT" in answer["symbols"]


def test_the_sites_domains_reach_policy(tmp_path, model_dir):
    with Daemon(tmp_path, model=model_dir, policy={"allow": {"domains": ["a.example"]}}) as daemon:
        request = daemon.ports["http"], "/checkv2", SPAM_EN, {"From": "boss@a.example"}
        assert "ALLOW_UNVERIFIED" in web(*request)[1]["symbols"]
        assert daemon.reload(site={"domains": ["a.example"]})
        assert "ALLOW_UNVERIFIED" not in web(*request)[1]["symbols"]


def test_sigterm_finishes_mail_in_flight_and_systemd_is_told(tmp_path, model_dir, sink):
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind(str(tmp_path / "notify"))
        systemd.settimeout(PATIENCE)
        env = os.environ | {"NOTIFY_SOCKET": str(tmp_path / "notify"), "WATCHDOG_USEC": "30000000"}
        with Daemon(tmp_path, sink.port, env, model=model_dir, log_format="plain") as daemon:
            assert systemd.recv(99) == b"READY=1"
            assert systemd.recv(99) == b"WATCHDOG=1"
            with Smtp(daemon.ports["proxy"]) as busy, Smtp(daemon.ports["proxy"]) as idle:
                idle.hello()
                busy.hello().say("XFORWARD IDENT=4QUEUE")
                busy.begin(sender='"a\x1b b"@example.net')
                for process in daemon.processes():
                    process.terminate()
                assert idle.reply().startswith(b"421")
                assert not is_listening(daemon.ports["proxy"])
                assert busy.say(crlf(SPAM_ZH) + b".").startswith(b"250")
            assert daemon.process.wait(PATIENCE) == 0
    assert sink.deliveries[0].headers["X-Spam-Flag"] == "YES"
    (line,) = [line for line in daemon.log.splitlines() if " message " in line]
    assert re.search(r"queue_id=4QUEUE .* score=[\d.]+ action=tag .*symbols=\w+=[+-]", line)
    assert line.isascii()
    assert line.isprintable()
    assert "worker_replaced" not in daemon.log


def test_mail_flows_when_neither_log_nor_state_can_be_written(tmp_path, model_dir, sink):
    daemon = Daemon(tmp_path, sink.port, model=model_dir, state_dir="/dev/full/state")
    with Path("/dev/full").open("wb") as full:
        daemon.process = subprocess.Popen([*MILTERD, "serve", "-c", daemon.config], stderr=full)
    try:
        wait_for(lambda: is_listening(daemon.ports["proxy"]))
        assert send_mail(daemon.ports["proxy"], SPAM_EN).startswith(b"250")
        assert sink.deliveries[0].headers["X-Spam-Flag"] == "YES"
    finally:
        assert daemon.stop() == 0


def test_who_may_connect_and_who_may_teach(tmp_path, model_dir):
    path = tmp_path / "milter.sock"
    with socket.socket(socket.AF_UNIX) as stale:
        stale.bind(str(path))
    settings = {
        "milter": {"listen": f"unix:{path}", "socket_group": str(os.getgid())},
        "proxy": {"allow_clients": ["127.0.0.2"]},
        "spamd": {"learn_clients": ["127.0.0.2"]},
        "http": {"token": "reader", "learn_token": "teacher"},
    }
    with Daemon(tmp_path, model=model_dir, **settings) as daemon:
        assert stat.S_IMODE(path.stat().st_mode) == 0o660
        with Milter(path) as mta:
            assert "X-Spam-Status" in inserted_fields(mta.negotiate().mail(HAM_EN))
        for source, greeting in (("127.0.0.1", b"421"), ("127.0.0.2", b"220")):
            with Wire(daemon.ports["proxy"], source=source) as client:
                assert client.stream.read(3) == greeting

        port = daemon.ports["http"]
        assert web(port, "/healthz")[0] == 200
        assert web(port, "/metrics")[0] == 401
        assert web(port, "/checkv2", HAM_EN, {"Password": "wrong"})[0] == 401
        reader, teacher = {"Authorization": "Bearer reader"}, {"Password": "teacher"}
        assert web(port, "/checkv2", HAM_EN, reader)[1]["action"] == "no action"
        assert web(port, "/learnspam", HAM_EN, reader)[0] == 403
        assert web(port, "/learnspam", b"", teacher)[0] == 400
        assert web(port, "/learnspam", HAM_EN, teacher) == (200, {"success": True, "changed": True})

        forget = daemon.ports["spamd"], "TELL", HAM_EN, "Remove: local\r\n"
        assert spamd(*forget).startswith(b"SPAMD/1.5 77 ")
        assert b"DidRemove: local" in spamd(*forget, source="127.0.0.2")
    assert not path.exists()


def test_the_unit_is_valid_and_hardened(tmp_path):
    analyze = needs.program("systemd-analyze")
    unit = tmp_path / UNIT.name
    unit.write_text(UNIT.read_text().replace("/usr/local/bin/milterd", MILTERD[0]))
    for check in (
        ["verify", "--recursive-errors=no"],
        ["security", "--offline=true", "--threshold=20"],
    ):
        done = subprocess.run([analyze, *check, unit], capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr


def test_the_demo_shows_a_verdict_for_each_sample_whatever_the_folder_holds(tmp_path):
    (tmp_path / "filters.py").write_text("raise SystemExit('not the package')")
    command = [Path(sys.executable).with_name("milterd"), "demo"]
    output = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
    assert re.findall(r"X-Spam-Status: (\w+)", output) == ["No", "Yes", "No", "Yes", "Yes"]
