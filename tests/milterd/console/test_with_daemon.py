"""The whole way, through a real daemon and a real console that share only the store."""

import email.policy
import re
import subprocess

from harness.clients import send_mail
from harness.daemon import MILTERD, Daemon
from harness.loopback import HOST
from tests.console_site import Client, running_console
from tests.history_site import ANN, BOB

QUOTE = b"From: sales@supplier.example\r\nSubject: Our quote\r\n\r\nSee the blue widget prices.\r\n"


def test_held_mail_is_told_of_in_a_digest_and_released_by_its_link(tmp_path):
    with running_console(tmp_path) as console:
        settings = {
            "state_dir": console.store.config.state_dir,
            "policy": {"quarantine_at": 10, "block": {"phrases": ["blue widget"]}},
            "site": {"deliver_via": f"{HOST}:{console.sink.port}"},
            "console": {"url": console.url, "digest_hour": 0},
        }
        with Daemon(tmp_path / "daemon", console.sink.port, **settings) as daemon:
            reply = send_mail(daemon.ports["proxy"], QUOTE, recipients=(ANN, BOB))
        assert reply.startswith(b"250") and not console.sink.deliveries
        subprocess.run([*MILTERD, "console", "--send", "-c", daemon.config], check=True)
        digest = email.message_from_bytes(console.sent_to(ANN)[0].data, policy=email.policy.default)
        link = re.search(r"/held/\S+/", digest.get_body(["plain"]).get_content())[0]
        user = Client(console)
        button = re.search(r'value="(release \w+)"', user.get(link).text)[1]
        user.post(f"{link}act", do=button)
        assert [delivery.data for delivery in console.sent_to(ANN)[1:]] == [QUOTE]
        assert len(console.sent_to(BOB)) == 1  # only his digest
        page = Client(console).logged_in().get(f"/mail/{button.split()[1]}").text
        assert "Blocked phrase: blue widget" in page
        assert f"<bdi>{ANN}</bdi> · Released" in page
