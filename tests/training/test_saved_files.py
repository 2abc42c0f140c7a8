"""Mail is read the same however it was saved, and what is no mail is refused by name."""

import bz2
import gzip
import io
import lzma
import tarfile
import zipfile

import lz4.frame
import pytest
from backports import zstd
from hypothesis import given
from hypothesis import strategies as st

from filters.errors import InputError
from training.mailboxes import files, saved
from training.mailboxes.files import read_messages
from training.mailboxes.inputs import read_inputs
from training.mailboxes.packing import Unreadable

TEXT = "From: a@example.net\nSubject: hi\nContent-Type: text/plain; charset=utf-8\n\n代开发票\n"
RAW = TEXT.encode()
SEPARATOR = b"From a@example.net Thu Jan  1 10:00:00 2026\n"


def zipped():
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        archive.writestr("a.eml", RAW)
    return buffer.getvalue()


def tarred():
    with tarfile.open(fileobj=(buffer := io.BytesIO()), mode="w:gz") as archive:
        entry = tarfile.TarInfo("a.eml")
        entry.size = len(RAW)
        archive.addfile(entry, io.BytesIO(RAW))
    return buffer.getvalue()


PACKERS = [gzip.compress, bz2.compress, lzma.compress, zstd.compress, lz4.frame.compress]
SAVED = {
    **{codec: TEXT.encode(codec) for codec in ("utf-16", "utf-16-le", "utf-16-be", "utf-32")},
    **{pack.__module__: pack(RAW) for pack in PACKERS},
    "bom": TEXT.encode("utf-8-sig"),
    "blank lines": b"\r\n \n" + RAW,
    "old mac": RAW.replace(b"\n", b"\r"),
    "emlx": b"%-10d\n%b<?xml version='1.0'?>\n<plist/>\n" % (len(RAW), RAW),
    "mbox": b"\n" + SEPARATOR + RAW,
    "packed utf-16": gzip.compress(("\n" + TEXT).encode("utf-16")),
}
NOT_MAIL = {
    "zip archive": zipped(),
    "an archive": tarred(),
    "Outlook .msg": b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(99) + RAW,
    "dbox": b"2 M1e C6955a1b2\n\x01\x02N          0000000000000050\n" + RAW,
    "encrypted": b"CRYPTED\x03\x07\x02" + bytes(range(99)),
    "document": b"%PDF-1.7\n" + RAW,
    "is not mail": b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
    "not mail": b"<!DOCTYPE html>\n<p>hello",
    "too long": b"word " * 20_000,
    "cut off": gzip.compress(RAW)[:-12],
}


@pytest.fixture(params=["file", "-"])
def read(request, tmp_path, monkeypatch):
    def read(content):
        path = tmp_path / "file" if request.param == "file" else type(tmp_path)("-")
        (tmp_path / "file").write_bytes(content)
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(content)))
        return [mail.raw for mail in read_messages(path)]

    return read


@pytest.mark.parametrize("form", SAVED)
def test_a_saved_message_is_the_clean_one(read, form):
    assert read(SAVED[form]) == [RAW]


def test_utf16_returns_to_the_charset_that_the_message_names(read):
    text = TEXT.replace("utf-8", "gb2312")
    assert read(text.encode("utf-16")) == [text.encode("gbk")]


@pytest.mark.parametrize("lead", [b"", b"\n", b"\xef\xbb\xbf\r\n"])
@pytest.mark.parametrize("between", [b"", b"\n"])
def test_an_mbox_needs_no_blank_lines(read, lead, between):
    assert read(lead + between.join([SEPARATOR + RAW] * 2000)) == [RAW] * 2000


def test_an_enclosed_message_with_an_mbox_line_stays_enclosed(read):
    forward = b"Subject: fw\n\n--b\nContent-Type: message/rfc822\n\n" + SEPARATOR + RAW
    assert read(SEPARATOR + forward) == [forward]


@pytest.mark.parametrize("cause", NOT_MAIL)
def test_other_files_are_refused_by_name(read, cause):
    with pytest.raises(InputError, match=f"(file|-): .*{cause}"):
        read(NOT_MAIL[cause])


@pytest.mark.parametrize("pack", PACKERS)
def test_a_bomb_is_refused_at_the_limit(read, pack, monkeypatch):
    monkeypatch.setattr(saved, "MAX_MESSAGE_BYTES", 1 << 20)
    with pytest.raises(InputError, match="larger than 1 MB"):
        read(pack(RAW + b"a" * (2 << 20)))


@pytest.mark.parametrize("text", ["Note: call me", "From here on, 发票", "13800138000\n加微信"])
def test_a_short_text_is_scanned_but_not_trained_on(read, tmp_path, text):
    assert read(text.encode()) == [text.encode()]
    with pytest.raises(InputError, match="file: is a text with no mail header"):
        list(read_inputs([tmp_path / "file"], [], [], []))


def test_strays_in_a_folder_are_named_and_left_out(tmp_path, caplog):
    strays = {"README": b"Our good mail.", "b.zip": zipped(), "c\x1b.gz": NOT_MAIL["cut off"]}
    for name, content in {**strays, "z.eml": RAW}.items():
        (tmp_path / name).write_bytes(content)
    assert [mail.raw for mail in read_messages(tmp_path)] == [RAW]
    assert all(name in caplog.text for name in ("README", "b.zip", r"c\x1b.gz"))


def test_a_folder_of_texts_is_read_as_texts(tmp_path, caplog, monkeypatch):
    monkeypatch.setattr(files, "MAX_NAMED", 1)
    for name in ("1.txt", "2", "labels.csv", "more.csv"):
        (tmp_path / name).write_bytes(b"see you at six")
    assert len(list(read_messages(tmp_path, texts=False))) == 2
    assert "labels.csv" in caplog.text
    assert "1 more" in caplog.text


@given(st.sampled_from([*SAVED.values(), *NOT_MAIL.values()]), st.integers(0, 99), st.binary())
def test_damage_is_read_or_refused(content, cut, junk):
    try:
        assert list(saved.messages_in(io.BytesIO(content[:cut] + junk)))
    except Unreadable as error:
        assert str(error)
