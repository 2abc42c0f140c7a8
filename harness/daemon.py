"""Runs the real `milterd serve` on free loopback ports.

    with Daemon(folder, next_hop=sink.port, model=model_dir, policy={"reject_at": 15}) as daemon:
        send_mail(daemon.ports["proxy"], raw)

Keyword arguments are config keys. All four protocols are on; a mapping given for one of them is
laid over its `listen`, and None turns it off.
"""

import json
import re
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil

from harness.clients import web
from harness.loopback import HOST, PATIENCE, free_port, wait_for

PROTOCOLS = ("proxy", "milter", "spamd", "http")
MILTERD = (sys.executable, "-m", "milterd")


class Daemon:
    def __init__(self, folder, next_hop=None, env=None, **settings):
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.config = self.folder / "milterd.yaml"
        self.log_file = self.folder / "milterd.log"
        self.ports = {name: free_port() for name in PROTOCOLS}
        self.next_hop = next_hop or free_port()
        self.process, self._env = None, env
        self.settings = {"state_dir": self.folder / "state", "workers": 1, "log_format": "json"}
        self.configure(**settings)

    def configure(self, **settings):
        """Write the config file, with these top-level keys replaced."""
        self.settings |= settings
        values = dict(self.settings)
        for name, port in self.ports.items():
            if (given := values.get(name, {})) is not None:
                hop = {"next_hop": f"{HOST}:{self.next_hop}"} if name == "proxy" else {}
                values[name] = {"listen": f"{HOST}:{port}", **hop, **given}
        self.config.write_text(json.dumps(values, default=str, ensure_ascii=False))

    def start(self):
        before = self._count("ready")
        with self.log_file.open("ab") as log:
            command = [*MILTERD, "serve", "-c", str(self.config)]
            self.process = subprocess.Popen(command, stderr=log, env=self._env)
        wait_for(lambda: self._count("ready") > before or self.process.poll() is not None, "start")
        if self.process.poll() is not None:
            raise RuntimeError(f"the daemon did not start:\n{self.log}")
        return self

    def reload(self, **settings):
        """Whether the daemon took the new config."""
        self.configure(**settings)
        taken, refused = self._count("reloaded"), self._count("change_refused")
        self.process.send_signal(signal.SIGHUP)
        wait_for(lambda: self._count("reloaded|change_refused") > taken + refused, "the reload")
        return self._count("reloaded") > taken

    def stop(self):
        self.process.terminate()
        try:
            return self.process.wait(PATIENCE)
        finally:
            self.kill()

    def kill(self):
        self.process.kill()
        self.process.wait()

    @property
    def log(self):
        return self.log_file.read_text() if self.log_file.exists() else ""

    def _count(self, events):
        return len(re.findall(rf'(?m)(?:"event": "|^\S+ )(?:{events})\b', self.log))

    def events(self, name="message"):
        lines = (line for line in self.log.splitlines(True) if re.fullmatch(r"\{.*\}\n", line))
        return [event for event in map(json.loads, lines) if event["event"] == name]

    def metric(self, name):
        """One series, named as /metrics prints it. 0 if it is absent."""
        text = web(self.ports["http"], "/metrics")[1]
        found = re.search(rf"(?m)^{re.escape(name)} (\S+)$", text)
        return float(found[1]) if found else 0.0

    def processes(self):
        """The daemon, its template processes and its workers."""
        main = psutil.Process(self.process.pid)
        return [main, *main.children(recursive=True)]

    def templates(self):
        return psutil.Process(self.process.pid).children()

    def workers(self):
        found = []
        for template in self.templates():
            with suppress(psutil.NoSuchProcess):
                found += template.children()
        return found

    def kill_workers_until(self, condition):
        def kill_and_see():
            for worker in self.workers():
                with suppress(psutil.NoSuchProcess):
                    worker.kill()
            time.sleep(0.5)
            return condition()

        wait_for(kill_and_see)

    def cpu_seconds(self):
        """Of the processes that are alive now."""
        return sum(sum(process.cpu_times()[:2]) for process in self.processes())

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.stop()
