import json
import re
import subprocess
from importlib.resources import files

import pytest

from harness.clients import Milter, inserted_fields, send_mail, spamd, web
from harness.daemon import MILTERD
from harness.samples import HAM_EN, HAM_ZH, SPAM_EN, SPAM_ZH


def test_every_way_in_gives_the_same_score(served, next_hop, tmp_path):
    picture = files("milterd.samples").joinpath("5-picture-advert.eml").read_bytes()
    messages = [SPAM_ZH, SPAM_EN, HAM_ZH, HAM_EN, b"X-Spam-Flag: YES\n" + HAM_EN, picture]
    paths = [tmp_path / f"{n}.eml" for n in range(len(messages))]
    for path, raw in zip(paths, messages, strict=True):
        path.write_bytes(raw)
    command = [*MILTERD, "scan", "--json", "-c", served.config, *paths]
    scans = subprocess.run(command, capture_output=True, check=True).stdout.splitlines()
    for raw, scan in zip(messages, scans, strict=True):
        score = json.loads(scan)["score"]
        send_mail(served.ports["proxy"], raw)
        with Milter(served.ports["milter"]) as mta:
            by_milter = inserted_fields(mta.negotiate().mail(raw))["X-Spam-Score"]
        by_spamd = re.search(rb"; (\S+) /", spamd(served.ports["spamd"], "CHECK", raw))[1].decode()
        assert next_hop.deliveries[-1].headers["X-Spam-Score"] == by_milter == by_spamd
        assert float(by_milter) == pytest.approx(score, abs=0.1)
        assert web(served.ports["http"], "/checkv2", raw)[1]["score"] == pytest.approx(
            score, abs=0.002
        )
        assert len({event["score"] for event in served.events()[-4:]}) == 1
