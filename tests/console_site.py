"""A real `milterd console` on loopback, with a store to fill and a sink for what it sends."""

import http.client
import json
import re
import subprocess
from contextlib import closing, contextmanager
from http.cookies import SimpleCookie
from typing import NamedTuple
from urllib.parse import urlencode

from harness.daemon import MILTERD
from harness.loopback import HOST, PATIENCE, free_port, wait_for
from harness.sink import Sink
from milterd.config import load_config
from milterd.site.admins import Admins
from milterd.site.mailings import Mailings
from milterd.site.store import Store

ADMIN, PASSWORD = "root-admin", "correct horse 电池"


class Console:
    def __init__(self, folder, sink, root):
        self.port, self.sink, self.root = free_port(), sink, root
        self.url = f"http://{HOST}:{self.port}{root}"
        self.log_file, self.config_file = folder / "console.log", folder / "milterd.yaml"
        settings = {
            "state_dir": "state",
            "site": {"domains": ["example.org"], "deliver_via": f"{HOST}:{sink.port}"},
            "console": {"listen": f"{HOST}:{self.port}", "url": self.url, "digest_hour": None},
        }
        self.config_file.write_text(json.dumps(settings))
        self.store = Store(load_config(self.config_file))
        Admins(self.store.database).add(ADMIN, PASSWORD)

    def link_of(self, user):
        return f"/held/{Mailings(self.store.database).new_link(user)}"

    def sent_to(self, address):
        return [delivery for delivery in self.sink.deliveries if address in delivery.recipients]


@contextmanager
def running_console(folder, root=""):
    with Sink() as sink:
        console = Console(folder, sink, root)
        with console.store, console.log_file.open("wb") as log:
            command = [*MILTERD, "console", "-c", console.config_file]
            with subprocess.Popen(command, stderr=log) as console.process:
                try:
                    wait_for(lambda: " ready " in console.log_file.read_text(), "the console")
                    yield console
                finally:
                    console.process.terminate()
        assert console.process.returncode == 0
        assert "source=" not in console.log_file.read_text()  # no request raised


class Answer(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    text: str


class Client:
    """Keeps cookies and the last CSRF token as a browser would, but follows no redirect."""

    def __init__(self, console, **headers):
        self._console, self.cookies, self.csrf = console, {}, ""
        self._headers = {name.replace("_", "-"): value for name, value in headers.items()}

    def connect(self):
        return http.client.HTTPConnection(HOST, self._console.port, timeout=PATIENCE)

    def request(self, method, path, body=None, headers=()):
        cookie = "; ".join(map("=".join, self.cookies.items()))
        sent = {"Cookie": cookie, "Content-Type": "application/x-www-form-urlencoded"}
        with closing(self.connect()) as connection:
            path = self._console.root + path
            connection.request(method, path, body, sent | self._headers | dict(headers))
            response = connection.getresponse()
            answer = Answer(response.status, response.headers, response.read().decode())
        for line in answer.headers.get_all("Set-Cookie", []):
            self.cookies |= {name: one.value for name, one in SimpleCookie(line).items()}
        if token := re.search(r'name="csrf" value="(\w+)"', answer.text):
            self.csrf = token[1]
        return answer

    def get(self, path):
        return self.request("GET", path)

    def post(self, path, **fields):
        return self.request("POST", path, urlencode({"csrf": self.csrf} | fields, doseq=True))

    def try_login(self, name=ADMIN, password=PASSWORD, **fields):
        self.get("/login")
        return self.post("/login", name=name, password=password, **fields)

    def logged_in(self):
        assert self.try_login().status == 303
        self.get("/")
        return self
