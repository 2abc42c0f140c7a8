"""Takes the body and the attachments out of Outlook's winmail.dat (MS-OXTNEF).

Never raises. The only library for the format is unmaintained and copyleft, so this walks its two
kinds of list itself. Checksums are ignored, and what came before any damage is returned.
"""

import io
import struct
from collections.abc import Iterator
from dataclasses import replace

import compressed_rtf

from filters.attachments.budget import Budget
from filters.attachments.content import DAMAGED, OVER_BUDGET, DocumentContent, Member
from filters.attachments.limits import MAX_MEMBERS
from filters.reading.attachments import with_known_charset
from filters.reading.decoding import to_text

FIELD_WORK = 0.004
RTF_BYTE_WORK = 0.004  # for each packed byte, which may become eight
# Attributes (section 2.1.3), and the MAPI properties within two of them (MS-OXPROPS).
_CODE_PAGE, _BODY, _NEXT_FILE, _FILE_NAME, _FILE_DATA = 0x9007, 0x800C, 0x9002, 0x8010, 0x800F
_PROPERTY_LISTS = (0x9003, 0x9005)
_PLAIN_BODY, _RTF_BODY, _HTML_BODY, _OBJECT, _LONG_NAME = 0x1000, 0x1009, 0x1013, 0x3701, 0x3707
_FIRST_NAMED_PROPERTY = 0x8000
_MANY_VALUES = 0x1000
_OBJECT_TYPE, _UNICODE_TYPE = 0x0D, 0x1F
_SIZED_TYPES = (_OBJECT_TYPE, 0x1E, _UNICODE_TYPE, 0x102)
_FIXED_SIZES = {0x05: 8, 0x06: 8, 0x07: 8, 0x14: 8, 0x40: 8, 0x48: 16}  # the others take 4 bytes
_GUID_BYTES = 16


class _OutOfBudget(Exception):
    pass


class _Fields(io.BytesIO):
    def __init__(self, data: bytes, budget: Budget) -> None:
        super().__init__(data)
        self.budget = budget

    def number(self, code: str = "I") -> int:
        """Raises struct.error at the end of the data."""
        if not self.budget.take(FIELD_WORK):
            raise _OutOfBudget
        return int(struct.unpack("<" + code, self.read(struct.calcsize(code)))[0])

    def padded(self) -> bytes:
        """A length, that many bytes, and padding to a multiple of four."""
        size = self.number()
        return self.read(size + -size % 4)[:size]


def read_tnef(data: bytes, budget: Budget) -> DocumentContent:
    bodies: dict[int, Member] = {}
    files: list[Member] = []
    charset, fault = "", ""
    try:
        for key, value in _attributes(data, budget):
            if key == _CODE_PAGE:
                charset = f"windows-{int.from_bytes(value[:4], 'little')}"
            elif key in (_BODY, _PLAIN_BODY):
                bodies[_BODY] = Member("", with_known_charset(value.rstrip(b"\0"), charset))
            elif key == _HTML_BODY:
                bodies[key] = Member("body.html", value)
            elif key == _RTF_BODY:
                if budget.take(len(value) * RTF_BYTE_WORK):
                    bodies[key] = Member("", compressed_rtf.decompress(value))
                else:
                    fault = OVER_BUDGET
            elif key == _NEXT_FILE:
                files.append(Member(""))
            elif key in (_FILE_NAME, _LONG_NAME) and files:
                files[-1] = replace(files[-1], name=to_text(value.rstrip(b"\0"), charset))
            elif key in (_FILE_DATA, _OBJECT) and files:
                files[-1] = replace(files[-1], data=value)
    except _OutOfBudget:
        fault = OVER_BUDGET
    except Exception:  # compressed_rtf raises no narrower kind
        fault = DAMAGED
    return DocumentContent(fault=fault, members=(*bodies.values(), *files[:MAX_MEMBERS]))


def _attributes(data: bytes, budget: Budget) -> Iterator[tuple[int, bytes]]:
    """Each attribute and each property, by its number."""
    fields = _Fields(data, budget)
    fields.seek(6)  # past the signature and a key
    while fields.read(1) in (b"\x01", b"\x02"):  # whether it is the message's or a file's
        key = fields.number() & 0xFFFF
        value = fields.read(fields.number())
        fields.read(2)  # the checksum
        if key in _PROPERTY_LISTS:
            yield from _properties(_Fields(value, budget))
        else:
            yield key, value


def _properties(fields: _Fields) -> Iterator[tuple[int, bytes]]:
    for _ in range(fields.number()):
        flagged_type, key = fields.number("H"), fields.number("H")
        value_type = flagged_type & ~_MANY_VALUES
        if key >= _FIRST_NAMED_PROPERTY:
            fields.read(_GUID_BYTES)
            has_text_name = fields.number()
            fields.padded() if has_text_name else fields.number()
        is_counted = flagged_type & _MANY_VALUES or value_type in _SIZED_TYPES
        count = fields.number() if is_counted else 1
        if value_type not in _SIZED_TYPES:
            fields.read(count * _FIXED_SIZES.get(value_type, 4))
            continue
        for _ in range(count):
            value = fields.padded()
            if value_type == _UNICODE_TYPE:  # the mark makes it UTF-8 whatever the code page is
                value = value.decode("utf-16-le", "replace").encode("utf-8-sig")
            if key < _FIRST_NAMED_PROPERTY:
                yield key, value[_GUID_BYTES:] if value_type == _OBJECT_TYPE else value
