"""Pictured mail through the scanner and the command."""

import json
import subprocess
import sys

from filters.model import load_model
from filters.reading import read_message
from filters.scanner import Scanner
from filters.verdict import SPAM_THRESHOLD
from harness.pictures import encoded, mail_with, qr_code
from harness.samples import HAM_ZH, SPAM_ZH
from tests import needs
from tests.filters.attachments.drawing import ADVERT, written


def pictured(raw):
    text = "".join(read_message(raw).text.split())
    lines = [text[start : start + 22] for start in range(0, len(text), 22)]
    return encoded(written(lines, canvas=(580, 50 + 42 * len(lines))), "JPEG")


def test_a_text_model_tells_a_pictured_advert_from_a_screenshot(model_dir):
    scanner, body = Scanner(load_model(model_dir)), read_message(HAM_ZH).body * 20
    assert scanner.scan(mail_with(pictured(SPAM_ZH))).verdict.score >= SPAM_THRESHOLD
    assert scanner.scan(mail_with(pictured(SPAM_ZH), body=body)).verdict.score >= SPAM_THRESHOLD
    assert scanner.scan(mail_with(pictured(HAM_ZH))).verdict.score < SPAM_THRESHOLD


def test_scanning_opens_no_socket(tmp_path):
    """TextSet at the system calls, so that native libraries and the PDF child count too."""
    link = "http://127.0.0.1:9/picture.png"
    files = encoded(written(), "PNG"), encoded(qr_code(link), "PNG"), encoded(written(), "PDF")
    mail, trace = tmp_path / "a.eml", tmp_path / "trace"
    mail.write_bytes(mail_with(*files, body=f'<img src="{link}">'))
    strace = [needs.program("strace"), "-fs999", "-e", "trace=%network,execve", "-o", trace]
    scan = [sys.executable, "-m", "milterd", "scan", "--json", "--explain", mail]
    images = json.loads(subprocess.check_output([*strace, *scan]))["images"]
    assert ADVERT[0] in images[0]["text"]
    assert images[1]["qr"] == [link]
    calls = trace.read_text()
    assert "pdf_child" in calls
    assert "socket(" not in calls
