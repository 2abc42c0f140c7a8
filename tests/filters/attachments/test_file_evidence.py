"""What attached files are: their evidence, and blocking by type."""

import gzip

import pytest

from filters.document import Document
from filters.errors import InputError
from filters.reading import read_message
from filters.reading.file_evidence import gives_password
from filters.verdict import Verdict
from harness.hostile_files import tnef, zipped
from milterd.config.policy import Block, Policy
from milterd.policy.content import ContentRules
from tests.filters.attachments.files import PROGRAM, message_with, sample, solid_rar

SCRIPT = b"new ActiveXObject('WScript.Shell')"
FORM = b'<html><form action="https://a.example/"><input type="password"></form>'
MACROS = zipped({"word/document.xml": "<a/>", "word/vbaProject.bin": "a"})
PROJECT = {"a/index.js": SCRIPT, "a/package.json": "{}", "a/run.bat": "npm", "a/in.html": FORM}
LOCKED = ["locked.zip", "locked-aes.zip", "locked-names.7z", "locked.xlsx", "locked.pdf"]


def old_macros():
    """A real .xls, with one stream renamed to the one that every VBA project has."""

    def entry(name):
        name = f"{name}\0".encode("utf-16-le")
        return name.ljust(64, b"\0") + bytes([len(name)])

    return sample("advert.xls").replace(entry("\x01CompObj"), entry("_VBA_PROJECT"))


def evidence(reader, files, **options):
    message = message_with(files, **options)
    found = message.findings + reader.read(message.attachments, message).evidence
    return [one for one in found if one.symbol.startswith("FILE_")]


@pytest.mark.parametrize(
    ("name", "data", "symbol"),
    [
        ("setup.exe", PROGRAM, "FILE_PROGRAM"),
        ("", PROGRAM, "FILE_PROGRAM"),
        ("order.VBS. ", SCRIPT, "FILE_PROGRAM"),
        ("order.js", b"GIF89a=1;" + SCRIPT, "FILE_PROGRAM"),
        ("a.bin", zipped({"AndroidManifest.xml": ""}), "FILE_PROGRAM"),
        ("winmail.dat", tnef((0x9002, b""), (0x800F, PROGRAM)), "FILE_PROGRAM"),
        ("发票.pdf.exe", PROGRAM, "FILE_DISGUISED"),
        ("order.pdf      .js", SCRIPT, "FILE_DISGUISED"),
        ("order\u202efdp.scr", PROGRAM, "FILE_DISGUISED"),
        ("photo.jpeg", PROGRAM, "FILE_DISGUISED"),
        ("a.zip", zipped({**PROJECT, "order.pdf.exe": PROGRAM}), "FILE_DISGUISED"),
        ("a.zip", zipped({"order.js": SCRIPT, "readme.txt": "a"}), "FILE_ARCHIVED_PROGRAM"),
        ("a.zip", zipped({"b": zipped({"c": PROGRAM, "d": PROGRAM})}), "FILE_ARCHIVED_PROGRAM"),
        ("order.js.gz", gzip.compress(SCRIPT), "FILE_ARCHIVED_PROGRAM"),
        ("a.7z", sample("locked.7z"), "FILE_ARCHIVED_PROGRAM"),
        ("a.img", sample("program.iso"), "FILE_ARCHIVED_PROGRAM"),
        ("a.rar", solid_rar({"a.txt": b"a", "b.lnk": b"b"}), "FILE_ARCHIVED_PROGRAM"),
        ("a.docx", MACROS, "FILE_MACROS"),
        ("a.xls", old_macros(), "FILE_MACROS"),
        ("a.zip", zipped({"b.docm": MACROS}), "FILE_MACROS"),
        ("a.pdf", FORM, "FILE_PASSWORD_FORM"),
        ("a.zip", zipped({"b.html": FORM}), "FILE_PASSWORD_FORM"),
        ("a.py", b"import os", None),
        ("a.sh", b"#!/bin/sh", None),
        ("a.exe.patch", b"--- a\n+++ b", None),
        ("example.com", b"MZ is a zone file", None),
        ("a.js.txt", SCRIPT, None),
        ("a.zip", zipped({**PROJECT, "a/viewer.pdf.js": SCRIPT}), None),
        ("a.html", b"<html><form><input name=q></form>", None),
        ("a.xls", sample("advert.xls"), None),
    ],
    ids=lambda value: "" if isinstance(value, bytes) else None,
)
def test_evidence_for_what_a_file_is(reader, name, data, symbol):
    assert [one.symbol for one in evidence(reader, {name: data})] == [symbol] * bool(symbol)


def test_a_password_form_counts_when_it_is_the_only_part():
    part = b"Content-Type: text/html%s\n\n" + FORM
    assert [e.symbol for e in read_message(part % b"; name=a.htm").findings] == [
        "FILE_PASSWORD_FORM"
    ]
    assert not read_message(part % b"").findings


def test_a_symbol_is_given_once(reader):
    files = {"a.docm": MACROS, "b.zip": zipped({"c.docm": MACROS})}
    assert [one.symbol for one in evidence(reader, files)] == ["FILE_MACROS"]


def test_a_description_names_the_file_safely(reader):
    [one] = evidence(reader, {"a.zip": zipped({"x" * 500 + "\r\nBcc: \u202egpj.exe": PROGRAM})})
    assert one.description.isprintable()
    assert 'Bcc: gpj.exe"' in one.description
    assert len(one.description) < 130


@pytest.mark.parametrize("name", [*LOCKED, "rar"])
def test_a_lock_counts_only_with_its_password(reader, name):
    files = {name: solid_rar({"a.txt": b"a"}, locked=True) if name == "rar" else sample(name)}
    given = evidence(reader, files, body="The password is 4471.")
    assert [one.symbol for one in given] == ["FILE_PASSWORD_GIVEN"]
    assert not evidence(reader, files, body="Your payslip. The password is your ID number.")


def test_a_password_without_a_lock_is_nothing(reader):
    assert not evidence(reader, {"a.zip": zipped({"a.txt": "a"})}, body="The password is 4471.")


@pytest.mark.parametrize(
    "text",
    [
        "Password: 4471",
        "The file is password protected. Password - inv2026",
        "The password for the archive is X7k9.",
        "Use password 5512 to open it",
        "Archive pass: 777",
        'The password is "invoice".',
        "Password:\ninvoice\nThanks",
        "解压密码：8888",
        "附件已加密，密码为abc123，请查收",
        "解壓密碼【2026】",
        "解压码 6688",
    ],
)
def test_passwords_that_are_given(text):
    assert gives_password(text)


@pytest.mark.parametrize(
    "text",
    [
        "The password is your date of birth.",
        "Password: the last 4 digits of your card",
        "Password: DDMMYYYY",
        "The password is 8-digit and was sent by SMS.",
        "The password is confidential.",
        "The file is password-protected",
        "The password (case sensitive) follows by phone.",
        "For example, if you were born on 1 May 1980, your password is 01051980.",
        "The password is your name and year of birth. So for John, the password is JOHN1980.",
        "Meeting ID: 123 456\nPasscode: 889900",
        "Forgot your password? Call 4008123123.",
        "Reset your password: https://bank.example/",
        "密码为身份证号后6位",
        "密码是18位身份证号码，例如密码：110101",
        "密码将另行通知，电话13800138000",
    ],
)
def test_passwords_that_are_only_described(text):
    assert not gives_password(text)


def blocks(files, *types):
    rules = ContentRules(Policy(block=Block(file_types=types)))
    return rules.examine(Document.of(message_with(files)), Verdict(()), None).blocks


@pytest.mark.parametrize(
    ("blocked", "name", "data"),
    [
        ("exe", "a.jpg", PROGRAM),
        (".SCR", "a.scr", PROGRAM),
        ("program", "a.zip", zipped({"b.txt": PROGRAM})),
        ("script", "a.py", b"import os"),
        ("html", "a.doc", FORM),
        ("iso", "a", sample("program.iso")),
        ("archive", "a", sample("program.7z")),
        ("macro", "a.docx", MACROS),
        ("locked", "a", sample("locked.zip")),
    ],
    ids=lambda value: "" if isinstance(value, bytes) else None,
)
def test_a_type_is_blocked_without_opening_the_attachments(blocked, name, data):
    [block] = blocks({name: data}, blocked)
    assert (block.symbol, block.description) == ("BLOCK_FILE", f"blocked file type: {blocked}")


def test_a_name_or_a_wrapper_is_not_a_type():
    assert not blocks({"a.exe": b"only words", "b.zip": sample("advert.docx")}, "exe", "archive")


def test_an_unknown_type_is_refused_by_name():
    with pytest.raises(InputError, match=r"file_types: 'exee' is not known.*program.* exe,"):
        blocks({}, "exee")
