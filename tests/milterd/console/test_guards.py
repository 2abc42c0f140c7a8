"""What a real console refuses, and how it takes bad input and a broken store."""

import http.client
import re
import ssl
import subprocess
from concurrent.futures import ThreadPoolExecutor
from itertools import takewhile
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

from filters.verdict import Evidence
from harness.daemon import MILTERD
from harness.loopback import HOST, free_port, is_listening, wait_for
from milterd.cli import main
from milterd.console import pages, server
from milterd.site.admins import MAX_CLIENT_FAILURES
from milterd.site.audit import Audit
from milterd.site.operations import Operations
from milterd.site.sqlite import SQLITE_NAME
from tests import needs
from tests.console_site import ADMIN, PASSWORD, Client, running_console
from tests.history_site import ANN, BOB, RAW, hold

ROOT = Path(__file__).parents[3]
ROUTES = [route.split() for route in pages.ADMIN]
QUERIES = "from to subject queue_id action since until before owner actor days"
FIELDS = "id entries owner token back use login text language"
ODD = ["", "\0", "\ud800", "%", "-1", "9" * 400, "9999-12-31", "0001-01-01", "²", "a\r\nb: c"]


@pytest.fixture(scope="module")
def console(tmp_path_factory):
    """Under a path, as it may be behind a proxy."""
    with running_console(tmp_path_factory.mktemp("console"), "/spam") as console:
        yield console


@pytest.fixture(scope="module")
def admin(console):
    return Client(console).logged_in()


def held_for(console, id):
    return Operations(console.store).record(id).held_for


@pytest.mark.parametrize(("method", "path"), ROUTES)
def test_loopback_and_a_users_token_open_no_admin_page(console, method, path):
    client = Client(console)
    client.cookies["milterd"] = console.link_of(ANN).removeprefix("/held/")
    client.get("/login")
    answer = client.post(path) if method == "POST" else client.get(path.format(id="0" * 16))
    assert (answer.status, answer.text) == (303, "")
    assert answer.headers["Location"].startswith("/spam/login")


def test_only_a_post_with_this_browsers_token_acts(console, admin):
    id, other = hold(console.store), Client(console)
    other.get("/login")
    body = f"do=release+{id}&csrf="
    assert admin.get(f"/act?{body}{admin.csrf}").status == 404
    for token in ("", other.csrf, "%E4%B8%AD"):
        assert admin.request("POST", "/act", body + token).status == 403
    for site in ("cross-site", "same-site"):
        headers = {"Sec-Fetch-Site": site}
        assert admin.request("POST", "/act", body + admin.csrf, headers).status == 403
    assert other.post("/login", csrf="", name=ADMIN, password=PASSWORD).status == 403
    assert held_for(console, id) == [ANN]


@pytest.mark.parametrize("path", ["/", "/login", "/nowhere", "/style.css", "/held/wrong/"])
def test_every_answer_forbids_script_and_caching(admin, path):
    headers = admin.get(path).headers
    assert headers["Content-Security-Policy"].startswith("default-src 'none'; style-src 'self';")
    assert "script" not in headers["Content-Security-Policy"]
    assert (headers["Cache-Control"], headers["Referrer-Policy"]) == ("no-store", "no-referrer")


def test_a_login_gets_a_new_cookie_and_stays_on_this_site(console):
    for back in ("//other.example/", "/elsewhere", "https://other.example/spam/", "/spam/\r\nX: y"):
        client = Client(console)
        client.cookies["milterd"] = "chosen-beforehand"
        answer = client.try_login(back=back)
        assert answer.headers["Location"] == "/spam/"
        assert client.cookies["milterd"] != "chosen-beforehand"
        assert "HttpOnly" in answer.headers["Set-Cookie"]


def test_wrong_passwords_are_throttled_by_the_address_that_the_proxy_adds(console):
    for number in range(MAX_CLIENT_FAILURES):
        client = Client(console, X_Forwarded_For=f"198.51.100.{number}, 192.0.2.9")
        assert client.try_login(name="typed-my-password", password="wrong").status == 403
    answer = client.try_login()
    assert answer.status == 429
    assert PASSWORD not in answer.text
    newest = Audit(console.store.database).newest(1)[0]
    assert newest[2:] == ("?", "192.0.2.9", "failed_login", "", "")
    Client(console, X_Forwarded_For="192.0.2.10").logged_in()


def test_a_user_reaches_nothing_of_anothers(console):
    others, link, user = (
        hold(console.store, recipients=(BOB,)),
        console.link_of(ANN),
        Client(console),
    )
    shared = hold(console.store, recipients=(BOB, ANN), client="192.0.2.77")
    fraud = hold(console.store, evidence=(Evidence("FRAUD_LOOKALIKE", 2.0, "it resembles us"),))
    assert user.get(f"{link}/mail/{others}").status == 404
    for path in (f"/mail/{shared}/original", "/mail", "/audit", "/check"):
        assert user.get(link + path).status == 404
    for path in (f"/mail/{shared}", "/", f"/lists?owner={BOB}"):
        assert not re.search(rf"{BOB}(?!\")|192\.0\.2\.77", user.get(link + path).text)
    user.post(f"{link}/act", do="release", id=[others, fraud])
    assert "Only an admin can release" in user.get(f"{link}/").text
    user.post(f"{link}/act", do=f"release {shared} 0")
    user.post(f"{link}/lists", do="block", entries="a.example", owner=BOB)
    user.post(f"{link}/undo", token='["lists", "", {"a.example": "allow"}]')
    assert [held_for(console, id) for id in (others, fraud, shared)] == [[BOB], [ANN], [BOB]]
    assert Operations(console.store).people_with_lists() == [ANN]
    assert Operations(console.store).lists() == []


def test_a_link_expires(console):
    link = console.link_of(ANN)
    assert Client(console).get(f"{link}/").status == 200
    console.store.database.run("UPDATE digest_links SET expires = expires - 30 * 86400")
    answer = Client(console).get(f"{link}/")
    assert answer.status == 403
    assert "expired" in answer.text


def test_a_double_click_releases_once(console, admin):
    id = hold(console.store, recipients=("twice@example.org",))
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda _: admin.post("/act", do=f"release {id}"), range(4)))
    assert len(console.sent_to("twice@example.org")) == 1


def test_a_refused_release_says_why_and_keeps_the_mail(console, admin):
    id = hold(console.store)
    console.sink.stop()
    try:
        admin.post("/act", do=f"release {id}")
    finally:
        console.sink.start()
    assert "is still held: site.deliver_via" in admin.get("/quarantine").text
    assert held_for(console, id) == [ANN]


def test_the_original_is_a_download_and_reading_is_audited(console, admin):
    id = hold(console.store)
    admin.get(f"/mail/{id}")
    answer = admin.get(f"/mail/{id}/original")
    assert (answer.text, answer.headers["Content-Type"]) == (
        RAW.decode(),
        "application/octet-stream",
    )
    events = Audit(console.store.database).newest(9, message=id)
    assert [(event.actor, event.action) for event in events] == [
        (ADMIN, "download"),
        (ADMIN, "read"),
    ]


def test_workers_that_were_killed_are_replaced(console, admin):
    id = hold(console.store)
    assert "our prices" in admin.get(f"/mail/{id}").text
    for process in psutil.Process(console.process.pid).children(recursive=True):
        process.kill()
    wait_for(lambda: "our prices" in admin.get(f"/mail/{id}").text, "new workers")


@pytest.mark.parametrize("value", ODD)
def test_odd_values_break_no_page(console, admin, value):
    encoded = "".join(f"%{byte:02X}" for byte in value.encode(errors="surrogatepass"))
    for name in QUERIES.split():
        for path in ("/mail", "/lists", "/audit") + ("/",) * (name == "days"):
            assert admin.get(f"{path}?{name}={encoded}").status == 200
    assert admin.get(f"/mail/{encoded}x").status == 404
    assert admin.get(f"/held/{encoded}x/").status == 403
    rest = "".join(f"&{name}={encoded}" for name in FIELDS.split())
    for path in ("/act", "/undo", "/lists", "/models", "/logins", "/check", "/language"):
        for verb in ("block", encoded):
            body = f"csrf={admin.csrf}&serving=starter&do={verb}{rest}"
            assert admin.request("POST", path, body).status in (200, 303, 400)


def test_only_an_admin_may_send_a_large_form(console, admin):
    text = "hello " * (server.MAX_FORM_MB << 18)
    assert Client(console).try_login(password=text).status == 413
    assert admin.post("/check", text=text).status == 200


def test_it_outlives_a_damaged_store_and_tells_a_stranger_nothing(console, admin):
    path = console.store.config.state_dir / SQLITE_NAME
    whole = path.read_bytes()
    path.write_bytes(b"damaged" * 1000)
    try:
        answer = Client(console).get("/login")
    finally:
        path.write_bytes(whole)
    assert answer.status == 503
    assert SQLITE_NAME not in answer.text
    assert admin.get("/").status == 200


def test_a_port_in_use_is_one_clear_error(console):
    done = subprocess.run(
        [*MILTERD, "console", "-c", console.config_file], capture_output=True, text=True
    )
    wanted = f"milterd: console.listen: {HOST}:{console.port}: Address already in use\n"
    assert (done.returncode, done.stderr) == (2, wanted)


@pytest.mark.parametrize(
    "setting",
    ["listen: 192.0.2.1:80", "listen: 'unix:/a'", "url: spam.example.org", "digest_hour: 24"],
)
def test_a_wrong_setting_is_refused_by_name(tmp_path, capsys, setting):
    (tmp_path / "c.yaml").write_text(f"console:\n  {setting}")
    assert main(["console", "-c", str(tmp_path / "c.yaml")]) == 2
    assert f"console.{setting.partition(':')[0]}: " in capsys.readouterr().err


def test_the_manuals_nginx_block(console, tmp_path):
    nginx, port = needs.program("nginx"), free_port()
    manual = (ROOT / "docs/console.md").read_text()
    block = re.search(r"```nginx\n(.*?)```", manual, re.DOTALL)[1]
    block = block.replace("443", f"{HOST}:{port}").replace("11380", str(console.port))
    block = re.sub(r"/etc/ssl/\w+/spam.example.org", f"{tmp_path}/tls", block)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    folders = "".join(f"{kind}_temp_path {tmp_path}/{kind};" for kind in kinds)
    (tmp_path / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {tmp_path}/pid;"
        f" events {{}} http {{ {folders} {block} }}"
    )
    make_key = (
        "req -x509 -newkey rsa:2048 -nodes -keyout tls.key -out tls.pem -subj /CN=test -addext"
    )
    command = [needs.program("openssl"), *make_key.split(), f"subjectAltName=IP:{HOST}"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    tls = ssl.create_default_context(cafile=tmp_path / "tls.pem")
    client = Client(console, X_Forwarded_For="198.51.100.1")
    client.connect = lambda: http.client.HTTPSConnection(HOST, port, context=tls)
    with subprocess.Popen([nginx, "-e", "stderr", "-c", tmp_path / "nginx.conf"]) as proxy:
        try:
            wait_for(lambda: is_listening(port), "nginx")
            assert "; Secure" in client.try_login().headers["Set-Cookie"]
            assert client.get("/").status == 200
        finally:
            proxy.terminate()
    assert Audit(console.store.database).newest(1)[0].client == HOST


def test_the_demo_serves_a_week_of_mail_and_leaves_nothing(tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    with subprocess.Popen(
        [*MILTERD, "demo", "--console"], stdout=subprocess.PIPE, text=True
    ) as demo:
        try:
            said = "".join(takewhile(lambda line: "Ctrl-C" not in line, demo.stdout))
            client = Client(SimpleNamespace(port=int(re.search(r":(\d+)/", said)[1]), root=""))
            assert client.try_login("admin", re.search(r"Password: +(\S+)", said)[1]).status == 303
            overview = client.get("/").text
            assert len(re.findall(r"Delivered [1-9]\d+", overview)) >= 12  # twice for each full day
            held = client.get(re.search(r"/held/\S+", said)[0]).text
            client.post("/act", do=re.search(r'value="(release \w+)"', held)[1])
            assert "Released to the inbox: 1." in client.get("/quarantine").text
        finally:
            demo.terminate()
    assert demo.returncode == 0
    assert list(tmp_path.glob("milterd*")) == []


@pytest.mark.parametrize("name", ["milterd-console.service", "milterd-summary.service"])
def test_the_units_are_valid_and_hardened(tmp_path, name):
    analyze, unit = needs.program("systemd-analyze"), tmp_path / name
    text = (ROOT / "systemd" / name).read_text()
    unit.write_text(text.replace("/usr/local/bin/milterd", MILTERD[0]))
    for check in ("verify --recursive-errors=no", "security --offline=true --threshold=20"):
        done = subprocess.run([analyze, *check.split(), unit], capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
