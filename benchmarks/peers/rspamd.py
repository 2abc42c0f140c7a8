"""Debian 13's Rspamd with its shipped rules, one worker, and Redis for Bayes alone.

The milter scans in its own process (`self_scan`), which is its cheapest form. Bayes learns every
message: by default it refuses short ones, and those that it already gets right.
"""

import re
import tempfile
from contextlib import contextmanager
from pathlib import Path

from benchmarks.peers.peer import (
    CHECKV2,
    MILTER,
    START_SECONDS,
    Server,
    ask_checkv2,
    ask_milter,
    running,
)
from harness.clients import web
from harness.loopback import HOST, free_port, wait_for

name = "Rspamd"
protocols = (CHECKV2, MILTER)

# The shipped ports are free, as the benchmark has a network of its own.
_PORTS = {"normal": 11333, "controller": 11334, "proxy": 11332}
_NETWORK_MODULES = (
    *("arc", "asn", "bimi", "dkim", "dkim_signing", "dmarc", "fuzzy_check", "greylist"),
    *("mx_check", "once_received", "rbl", "rspamd_update", "spf", "url_redirector"),
)
_OVERRIDES = {
    **{f"{module}.conf": "enabled = false;" for module in _NETWORK_MODULES},
    "hfilter.conf": "helo_enabled = false; hostname_enabled = false; from_enabled = false;",
    "phishing.conf": "phishtank_enabled = false;",
    "options.inc": f'filters = "chartable,regexp"; dns {{ nameserver = ["{HOST}"]; }}',
    "classifier-bayes.conf": """min_learns = 1; min_tokens = 1;
        learn_condition = "return function() return true end";""",
}
_TREE = "/opt/debian13"
# In mounts of its own, the instance has its state in /var/lib/rspamd and its folder in /run.
_IN_TREE = f"""mount --rbind /dev {_TREE}/dev && mount --rbind /proc {_TREE}/proc &&
    mount --bind "$1" {_TREE}/var/lib/rspamd && mount --bind "$2" {_TREE}/run &&
    LC_ALL=C exec chroot {_TREE} rspamd --no-fork --insecure \\
        --var=LOCAL_CONFDIR=/run --var=RUNDIR=/run --var=LOGDIR=/run"""
_RULES_COMPILED = "hyperscan database of"


def train(mail, state):
    with tempfile.TemporaryDirectory() as folder, _started(state, "controller", Path(folder)):
        answers = [
            web(_PORTS["controller"], "/learnspam" if one.spam else "/learnham", one.raw)
            for one in mail
        ]
    refused = [answer for status, answer in answers if status >= 400]
    if len(refused) > len(mail) // 10:
        raise RuntimeError(f"Rspamd refused to learn {len(refused)} messages: {refused[0]}")


@contextmanager
def serve(state, protocol, folder, past_mail):
    def ask(mail):
        if protocol == MILTER:
            return ask_milter(_PORTS["proxy"], mail)
        answer = ask_checkv2(_PORTS["normal"], mail)
        return {"score": answer["score"], "Bayes": _bayes(answer.get("symbols", {}))}

    with _started(state, "proxy" if protocol == MILTER else "normal", folder) as pids:
        wait_for(lambda: _RULES_COMPILED in _log(folder), "Hyperscan", START_SECONDS)
        yield Server(pids, ask, lambda: _log(folder).count("rspamd_task_write_log"))
    if tried := re.search(r"(?m)^.*dns req: [1-9].*", _log(folder)):
        raise RuntimeError(f"Rspamd tried DNS, so a network test is still on: {tried[0]}")


def _bayes(symbols):
    """From -100 for sure ham to 100 for sure spam."""
    signs = {"BAYES_HAM": -1, "BAYES_SPAM": 1}
    found = signs.keys() & symbols.keys()
    return sum(signs[symbol] * float(symbols[symbol]["options"][0].rstrip("%")) for symbol in found)


def _log(folder):
    return (folder / "rspamd.log").read_text(errors="replace")


@contextmanager
def _started(state, worker, folder):
    overrides = _OVERRIDES | {f"worker-{other}.inc": "enabled = false;" for other in _PORTS}
    overrides[f"worker-{worker}.inc"] = "count = 1;"
    redis_port = free_port()
    overrides["classifier-bayes.conf"] += f' servers = "{HOST}:{redis_port}";'
    if worker == "proxy":
        overrides["worker-proxy.inc"] += ' upstream "local" { default = yes; self_scan = yes; }'
    (folder / "override.d").mkdir()
    for file, text in overrides.items():
        (folder / "override.d" / file).write_text(text + "\n")
    rspamd = ["unshare", "--mount", "sh", "-c", _IN_TREE, "sh", state, folder]
    redis = ["redis-server", "--bind", HOST, "--port", redis_port, "--dir", state]
    with running(redis, folder / "redis.log", redis_port) as store:
        wait_for(lambda: "Ready to accept" in (folder / "redis.log").read_text(), "Redis")
        with running(rspamd, folder / "rspamd.log", _PORTS[worker]) as main:
            yield [store.pid, main.pid]
