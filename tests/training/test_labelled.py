import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from filters.errors import InputError
from training.mailboxes.labelled import read_labelled

HAM, SPAM = "今晚回家吃饭吗, 我做了鱼", '恭喜您获得"一等奖";请点击领取'
QUOTED_HAM, QUOTED_SPAM = f'"{HAM}"', '"' + SPAM.replace('"', '""') + '"'


def read(tmp_path, text, encoding="utf-8"):
    path = tmp_path / "texts.csv"
    path.write_bytes(text.encode(encoding))
    return [(row.text, row.spam) for row in read_labelled(path)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "gbk", "utf-16"])
@pytest.mark.parametrize(
    "text",
    [
        f"ham\t{HAM}\nspam\t{SPAM}\n",
        f"0\t{HAM}\r\n\r\n1\t{QUOTED_SPAM}",
        f"Label,Text\r\nHAM,{QUOTED_HAM}\r\n,\r\n Spam ,{QUOTED_SPAM}\r\n",
        f"ham,{HAM}\nspam,{SPAM}\n",
        f"短信样本,,\n\n编号,内容,标签\n7,{QUOTED_HAM},0\n8,{QUOTED_SPAM},1\n",
        f"v1;v2;;\rham;{HAM};;\rspam;{QUOTED_SPAM};;\r",
        f",label,text\n0,0,{QUOTED_HAM}\n1,1,{QUOTED_SPAM}\n",
    ],
)
def test_files_as_people_save_them(tmp_path, text, encoding):
    assert read(tmp_path, text, encoding) == [(HAM, False), (SPAM, True)]


TEXTS = st.text('ab发", \n', max_size=20).map(lambda text: f"word {text} word")


@given(st.lists(st.tuples(TEXTS, st.booleans()), min_size=1, max_size=8), st.sampled_from("\t,;"))
def test_what_a_spreadsheet_writes_is_read_back(tmp_path_factory, rows, separator):
    saved = io.StringIO()
    csv.writer(saved, delimiter=separator).writerows((int(spam), text) for text, spam in rows)
    assert read(tmp_path_factory.mktemp("csv"), saved.getvalue()) == rows


def test_a_typed_quote_does_not_join_rows(tmp_path):
    assert read(tmp_path, 'ham\t"well\nspam\twin 5"\n') == [('"well', False), ('win 5"', True)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no labelled rows"),
        ("ham\thi\nspma\twin\nham\tyo\n", r"texts\.csv:2: 'spma' is no label"),
        (f"spma\t{SPAM}\nham\thi\n", r"texts\.csv:1: neither a header"),
        ("label,text\n#N/A,hi\n1,win\n", ":2: '#N/A' is no label"),
        ("ham\thi\nspam\t\n", ":2: a label with no text"),
        ('ham,"hi\nspam,win\nham,yo\n', ":1: a quote opens here"),
        ("0,1,hi\n1,0,yo\n", "columns 1 and 2 both hold labels"),
        ("PK\x03\x04", "save it as CSV"),
    ],
)
def test_what_cannot_be_read_is_named(tmp_path, text, cause):
    with pytest.raises(InputError, match=cause):
        read(tmp_path, text)
