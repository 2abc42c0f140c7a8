"""matplotlib is an extra, so the commands that draw must do their work without it."""

import subprocess
import sys

from training.starter import CORPUS_DIR

WITHOUT = """
import sys
sys.modules["matplotlib"] = None
import milterd.commands.reproduce
from milterd.cli import main
sys.exit(main())
"""


def test_the_report_keeps_its_tables_and_says_how_to_get_plots(tmp_path):
    ham, report = CORPUS_DIR / "ham" / "friends-chat.mbox", tmp_path / "report.html"
    command = [sys.executable, "-c", WITHOUT, "eval", "--ham", ham, "--report", report]
    subprocess.run(command, check=True, capture_output=True)
    page = report.read_text()
    assert "<h2>Thresholds</h2>" in page
    assert "extra `plots`" in page
    assert "<svg" not in page
