"""`milterd configtest` against the programs around it."""

import json
import os
import socket
from pathlib import Path

import psutil
import pytest

from harness.daemon import Daemon
from harness.loopback import HOST, free_port
from harness.sink import DROP, STALL, Sink
from milterd.cli import main
from milterd.daemon import hookup


@pytest.fixture
def sink():
    with Sink() as sink:
        yield sink


@pytest.fixture
def configtest(tmp_path, sink, capsys):
    """Runs it on a sound hookup, with the given sections changed."""

    def run(*options, **changes):
        values = {
            "proxy": {"listen": at(free_port()), "next_hop": at(sink.port)},
            "site": {"deliver_via": at(sink.port)},
            "console": {"listen": at(free_port())},
        }
        for name, section in changes.items():
            values[name] = section and values.get(name, {}) | section
        path = tmp_path / "milterd.yaml"
        path.write_text(json.dumps(values | {"state_dir": "state"}))
        return main(["configtest", "-c", str(path), *options]), *capsys.readouterr()

    return run


@pytest.fixture
def taken():
    with socket.create_server((HOST, free_port())) as holder:
        yield at(holder.getsockname()[1])


def at(port):
    return f"{HOST}:{port}"


def learning(path):
    return {"socket": str(path), "group": str(os.getgid())}


def warnings(output):
    return [line for line in output.splitlines() if line.startswith("warning: ")]


def test_a_sound_hookup_is_greeted_once_and_sent_no_mail(configtest, sink):
    status, output, errors = configtest()
    assert (status, errors, warnings(output)) == (0, "", [])
    assert "hookup: OK" in output
    assert (sink.connections, sink.deliveries) == (1, [])


def test_each_taken_address_is_an_error_that_names_its_holder(configtest, taken, tmp_path):
    path, me = tmp_path / "spamd.sock", psutil.Process()
    with socket.create_server(str(path), family=socket.AF_UNIX):
        changes = {"milter": {"listen": taken}, "spamd": {"listen": f"unix:{path}"}}
        status, _, errors = configtest(**changes)
        assert configtest("--config-only", **changes)[::2] == (0, "")
    assert status == 2
    milter, spamd = errors.splitlines()
    assert f"milter.listen: {taken} is in use by {me.name()} (process {me.pid}). Stop" in milter
    assert f"spamd.listen: unix:{path} is in use by {me.name()}" in spamd


def test_a_stale_socket_is_free_but_a_file_is_not(configtest, tmp_path):
    path = tmp_path / "report.sock"
    socket.create_server(str(path), family=socket.AF_UNIX).close()
    assert "hookup: OK" in configtest(learning=learning(path))[1]
    path.unlink()
    path.touch()
    status, _, errors = configtest(learning=learning(path))
    assert status == 2
    assert "a file of that name exists). Change learning.socket" in errors


def test_our_own_daemon_is_no_finding(tmp_path, sink, capsys):
    settings = {
        "learning": learning(tmp_path / "report.sock"),
        "site": {"deliver_via": at(sink.port)},
        "console": {"listen": at(free_port())},
    }
    with Daemon(tmp_path, next_hop=sink.port, **settings) as daemon:
        assert main(["configtest", "-c", str(daemon.config)]) == 0
    assert "hookup: OK" in capsys.readouterr().out


def test_a_holder_that_cannot_be_seen_may_be_ours(configtest, taken, monkeypatch):
    monkeypatch.setattr(psutil, "process_iter", lambda _: [])
    status, output, _ = configtest(proxy={"listen": taken})
    assert status == 0
    assert "run configtest as root" in output


def test_the_consoles_port_does_not_stop_the_daemon(configtest, taken):
    status, output, _ = configtest(console={"listen": taken})
    assert status == 0
    assert f"warning: console.listen: {taken} is in use" in output


@pytest.mark.parametrize("mode", ["after-queue", "before-queue"])
def test_a_next_hop_that_is_not_there_yet_fails_no_script(configtest, sink, mode):
    sink.stop()
    status, output, errors = configtest(proxy={"mode": mode})
    assert (status, errors) == (0, "")
    (warning,) = warnings(output)
    assert f"proxy.next_hop: {at(sink.port)} does not answer (Connection refused)" in warning
    (recipe,) = (Path(word) for word in warning.split() if word.startswith("/"))
    assert recipe.is_file()
    assert recipe.name.startswith(mode)


@pytest.mark.parametrize(
    ("greeting", "cause"),
    [
        (STALL, "timed out"),
        (DROP, "closed"),
        ("554 \x1b[2Jno", "it said 554 \\u001b[2Jno"),
        ("* OK IMAP ready", "does not speak SMTP"),
    ],
)
def test_a_service_must_greet(configtest, sink, monkeypatch, greeting, cause):
    monkeypatch.setattr(hookup, "PATIENCE_SECONDS", 0.1 if greeting == STALL else 60)
    sink.faults["CONNECT"] = greeting
    (warning,) = warnings(configtest(proxy=None, milter={"listen": at(free_port())})[1])
    assert "site.deliver_via" in warning
    assert cause in warning
    assert "milter.master.cf" in warning


@pytest.mark.parametrize("is_the_proxy", [False, True])
def test_a_wrong_deliver_via_is_pointed_to_the_next_hop(configtest, sink, is_the_proxy):
    listen = at(free_port())
    via = listen if is_the_proxy else at(free_port())
    (warning,) = warnings(configtest(proxy={"listen": listen}, site={"deliver_via": via})[1])
    assert warning.endswith(f"{at(sink.port)}.")
    assert ("own proxy" in warning) == is_the_proxy
