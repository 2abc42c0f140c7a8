import json
import subprocess
import sys

FILLS_UP_THEN_HAS_ROOM = """
import resource
from milterd.log import Log

log, (_, most) = Log(), resource.getrlimit(resource.RLIMIT_FSIZE)
log.as_json = True
resource.setrlimit(resource.RLIMIT_FSIZE, (20, most))
log.write("torn")
log.write("dropped")
resource.setrlimit(resource.RLIMIT_FSIZE, (most, most))
log.write("whole")
"""


def test_a_line_torn_by_a_full_disk_does_not_spoil_the_next(tmp_path):
    with (tmp_path / "log").open("wb") as file:
        subprocess.run([sys.executable, "-c", FILLS_UP_THEN_HAS_ROOM], stderr=file, check=True)
    torn, whole = (tmp_path / "log").read_text().splitlines()
    assert (len(torn), json.loads(whole)["event"]) == (20, "whole")
