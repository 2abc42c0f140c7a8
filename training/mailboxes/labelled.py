"""Read labelled short texts as people save them: `label<TAB>text` lines, or CSV from Excel.

The separator and the label's column are the ones under which most rows have a label. Title and
header rows before the first label, and empty rows, are passed over. Any other row without a
label is an error that names its line: no row is dropped silently.
"""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from filters.errors import InputError
from training.mailboxes.text_files import MAX_FILE_BYTES, lines_of, read_text_file

_SEPARATORS = "\t,;|"
_SAMPLE_ROWS = 200
_MAX_COLUMNS = 20
_MAX_TITLE_ROWS = 10
_MAX_NAME_BYTES = 24
_LABELS = {
    **dict.fromkeys(("0", "ham", "false", "正常", "正常短信"), False),
    **dict.fromkeys(("1", "spam", "true", "垃圾", "垃圾短信"), True),
}
_TEXT_HEADINGS = frozenset(
    {"text", "message", "sms", "content", "body", "内容", "短信", "短信内容"}
)
_LABEL_HEADINGS = frozenset({"label", "class", "category", "spam", "is_spam", "标签", "类别"})
_WHOLLY_QUOTED = re.compile(r'"(?>[^"]|"")*+"')
_QUOTED_CELL = re.compile(r'(?:^|\t)"((?>[^"\t]|"")*+)"(?=\t|\r?$)', re.MULTILINE)
_ZERO_DECIMALS = re.compile(r"(?<=\d)(?:[.,]0*)?(?:e\+?0+)?$")

Cells = tuple[int, list[str]]  # the line on which a row starts, and its cells


class Row(NamedTuple):
    line: int
    text: str
    spam: bool


def read_labelled(path: Path) -> list[Row]:
    text = read_text_file(path).rstrip("\x1a")
    csv.field_size_limit(MAX_FILE_BYTES)
    separator = max(_SEPARATORS, key=lambda s: max(_labels_by_column(_sample(text, s))))
    try:
        rows = list(_split(text, separator, strict=True))
    except csv.Error as error:
        raise InputError(f"{path}:{error}") from error
    label_at, start = _find_labels(path, rows)
    heading = [_plain(cell) for cell in rows[start - 1][1]] if start else []
    rows = rows[start:]
    text_at = _find_text(rows, label_at, heading)
    # Separators typed in a last column, unquoted, are part of its text.
    is_last = text_at > label_at and text_at + 1 >= min(len(cells) for _, cells in rows)
    found = []
    for line, cells in rows:
        label = _label(cells, label_at)
        if label is None and [_plain(cell) for cell in cells] == heading:
            continue  # two exports joined
        if label is None:
            shown = "".join(cells[label_at : label_at + 1])[:40]
            raise InputError(f"{path}:{line}: {shown!r} is no label; use ham or spam, or 0 or 1")
        words = separator.join(cells[text_at : None if is_last else text_at + 1])
        words = _unquote(words.strip()) if words.startswith(" ") or "\t" in words else words
        if not (words := words.rstrip(separator).strip()):
            raise InputError(f"{path}:{line}: a label with no text")
        found.append(Row(line, words, label))
    return found


def _sample(text: str, separator: str) -> list[Cells]:
    return list(islice(_split(text[:1_000_000], separator, strict=False), _SAMPLE_ROWS))


def _split(text: str, separator: str, strict: bool) -> Iterator[Cells]:
    """The rows that are not empty. Typed tab-separated text is not quoted, but Excel's is."""
    if separator == "\t" and not _has_quoted_lines(text):
        rows = (
            (n, list(map(_unquote, line.split("\t")))) for n, line in enumerate(lines_of(text), 1)
        )
        yield from (row for row in rows if any(cell.strip() for cell in row[1]))
        return
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator)
    line = 1
    for cells in reader:
        if strict and any(_swallows_rows(cell, separator) for cell in cells if "\n" in cell):
            raise csv.Error(f"{line}: a quote opens here and runs into the next rows; close it")
        if any(cell.strip() for cell in cells):
            yield line, cells
        line = reader.line_num + 1


def _has_quoted_lines(text: str) -> bool:
    """Whether some cell is quoted across lines, with no row of its own among them."""
    return any("\n" in cell[1] for cell in _QUOTED_CELL.finditer(text))


def _swallows_rows(cell: str, separator: str) -> bool:
    starts = (line.partition(separator) for line in cell.splitlines()[1:])
    labels = [_plain(start) for start, found, _ in starts if found and _plain(start) in _LABELS]
    return any(label.isalpha() for label in labels) or len(labels) > 1


def _unquote(cell: str) -> str:
    return cell[1:-1].replace('""', '"') if _WHOLLY_QUOTED.fullmatch(cell) else cell


def _plain(cell: str) -> str:
    return unicodedata.normalize("NFKC", cell[:40]).strip(" \t\ufeff\u200b'\".").lower()


def _label(cells: list[str], column: int) -> bool | None:
    if column >= len(cells):
        return None
    return _LABELS.get(_ZERO_DECIMALS.sub("", _plain(cells[column])))


def _labels_by_column(rows: list[Cells]) -> list[int]:
    rows = [row for row in rows[:_SAMPLE_ROWS] if len(row[1]) > 1]
    return [sum(_label(cells, at) is not None for _, cells in rows) for at in range(_MAX_COLUMNS)]


def _find_labels(path: Path, rows: list[Cells]) -> tuple[int, int]:
    """The label's column, and the first row of data."""
    counts = _labels_by_column(rows)
    if not max(counts):
        raise InputError(
            f"{path}: no labelled rows; each needs ham, spam, 0 or 1, a tab, and a text"
        )
    columns = [at for at, count in enumerate(counts) if count >= max(counts) - 1 and count]
    named = {
        at
        for _, cells in rows[:_MAX_TITLE_ROWS]
        for at in columns
        if at < len(cells) and _plain(cells[at]) in _LABEL_HEADINGS and _is_heading(cells)
    }
    best = [at for at in columns if counts[at] == max(counts)]
    if len(named) != 1 and len(best) > 1:
        raise InputError(
            f"{path}: columns {best[0] + 1} and {best[1] + 1} both hold labels; head one `label`"
        )
    column = named.pop() if len(named) == 1 else best[0]
    start = next(
        at
        for at, (_, cells) in enumerate(rows)
        if _label(cells, column) is not None and not _is_heading(cells)
    )
    headings = [at for at in range(start) if _is_heading(rows[at][1])]
    if headings and headings[-1] < _MAX_TITLE_ROWS:
        return column, headings[-1] + 1
    if start and (start > _MAX_TITLE_ROWS or _looks_like_data(rows[start - 1][1])):
        raise InputError(f"{path}:{rows[start - 1][0]}: neither a header nor a row with a label")
    return column, start


def _is_heading(cells: list[str]) -> bool:
    plain = set(map(_plain, cells))
    return bool(plain & _TEXT_HEADINGS and plain & _LABEL_HEADINGS)


def _looks_like_data(cells: list[str]) -> bool:
    """A header has only names, and a title stands alone in the first cell."""
    has_sentence = [len(cell.encode()) > _MAX_NAME_BYTES for cell in cells]
    return any(has_sentence[1:]) or (has_sentence[0] and any(cell.strip() for cell in cells[1:]))


def _find_text(rows: list[Cells], label_at: int, heading: list[str]) -> int:
    for at, name in enumerate(heading):
        if name in _TEXT_HEADINGS and at != label_at:
            return at
    width = max(2, min(len(cells) for _, cells in rows))
    letters = [
        sum(sum(map(str.isalpha, "".join(cells[at : at + 1]))) for _, cells in rows[:_SAMPLE_ROWS])
        for at in range(width)
    ]
    if label_at == 0 and len({len(cells) for _, cells in rows}) > 1 and letters[1]:
        return 1  # ragged rows: the separators are in the text
    return max((at for at in range(width) if at != label_at), key=letters.__getitem__)
