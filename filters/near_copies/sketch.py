"""A small summary of a message, by which its near-copies are known.

Two different notes under the same long footer are mostly the same text. So the sketch covers
only the writer's own words, without greeting, quotes, signature and the usual legal notices.
Against footers that we do not recognise, a near-copy must also have a like opening, and share
an anchor: its first few letters, or the start or end of its Subject.
A message with too few words of its own matches only its exact copies, and a short one without
an attachment matches nothing.

Sketches are stored, so a change here needs a migration that sketches the mail again.
"""

import hashlib
import re
import struct
import zlib
from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from filters.document import Document
from filters.folding import fold
from filters.message import Message
from filters.near_copies.fingerprint import similarity
from filters.near_copies.index import Index
from filters.near_copies.min_hash import SIZE, min_hashes
from filters.near_copies.targets import TARGETS, targets_of
from filters.reading.letters import letters_of

SKETCH = np.dtype(
    [
        ("whole", "<u4", SIZE),
        ("opening", "<u4", SIZE),
        ("anchors", "<u4", 3),
        ("origin", "<u8"),
        ("targets", TARGETS),
    ]
)
_BEFORE_TARGETS = struct.Struct(f"<{SIZE}I{SIZE}I3IQ")  # quicker than NumPy at writing one
NO_ANCHOR = 0
WHOLE_SIMILARITY = 0.6
OPENING_SIMILARITY = 0.4

MAX_CHARS = 2000
MAX_LETTERS = 4000  # folding may lengthen a text
MAX_EXACT_CHARS = 100_000
# Lengths of letters alone, in UTF-8 bytes: a Chinese character says about as much as three letters.
FEWEST_BYTES = 90
SUBJECT_BYTES = 45
OPENING_BYTES = 105
ANCHOR_BYTES = 15
SMALLEST_ATTACHMENT = 8192  # anything less is an icon
SENTENCE_LEAD = 40  # how far before its telltale words a notice may begin

_QUOTED_LINE = re.compile(
    r"\n(?:[>|].*|: .*|On .{,120} wrote:|.{,121}道(?<=[写寫]道)[:：])\s?$", re.M
)
_BANNER = re.compile(
    r"\A.{,80}(?:outside (?:of )?(?:the|your|our) |external (?:e-?mail|sender)|外部[邮郵]件)"
    r".*(?:\n.+){,3}\n(?=\n)",
    re.I,
)
_GREETING = re.compile(
    r"\A\s*(?:(?:dear|hi|hello|尊敬的|[亲親][爱愛]的)[^\n,:，：!！]{,30}[\n,:，：!！]"
    r"|.{,8}(?:先生|女士|小姐|[经經]理|[负負][责責]人))?(?:[\s\S]{,10}[您你]好)?"
)
_SUBJECT_TAGS = re.compile(r"^(?:\s*(?:\w{2,3}[:：]|\[[^\]]{,30}\]))+")
_CONFIDENTIAL = " (?:strictly )?confidential"
# Where each choice begins with a plain character, the search skips all others.
_NOTICE = re.compile(
    r"\n-- ?\r?\n|original message ?--|原始[邮郵]件|sent from my |发自我的|發自我的"
    rf"|intended (?:only|solely|recipient)|is{_CONFIDENTIAL}|are{_CONFIDENTIAL}|be{_CONFIDENTIAL}"
    rf"|contains?{_CONFIDENTIAL}|to unsubscribe|you (?:have )?received this|免[责責][声聲]明"
    r"|__{19}\n.{,60} mailing list|保密信息|机密(?:信息|資訊)|機密(?:信息|資訊)|指定的?收件人"
)
_SENTENCE_ENDS = "\n.。!！?？"


class SketchIndex:
    """Finds the near-copies of a message among many. It never changes, so threads may share it."""

    def __init__(self, sketches: Iterable[bytes]) -> None:
        self._sketches = np.frombuffer(b"".join(sketches), SKETCH)
        self._index = Index(self._sketches["whole"])

    def near(self, sketch: bytes) -> NDArray[np.int32]:
        """The positions of the near-copies, in order."""
        rows = self._index.near(np.frombuffer(sketch, "<u4", SIZE), WHOLE_SIMILARITY)
        if not len(rows):
            return rows
        wanted = np.frombuffer(sketch, SKETCH)[0]
        openings = similarity(self._sketches["opening"][rows], wanted["opening"])
        anchors = self._sketches["anchors"][rows]
        anchored = ((anchors == wanted["anchors"]) & (anchors != NO_ANCHOR)).any(axis=1)
        return np.asarray(rows[anchored & (openings >= OPENING_SIMILARITY)])

    def same_origin(self, rows: NDArray[np.int32], sketch: bytes) -> list[bool]:
        """Whether each of these has the sender and the link hosts of the sketched message."""
        origin = np.frombuffer(sketch, SKETCH)[0]["origin"]
        return list((self._sketches["origin"][rows] == origin).tolist())

    def targets(self, rows: NDArray[np.int32]) -> NDArray[np.void]:
        return np.asarray(self._sketches["targets"][rows])


def is_sketch(stored: object) -> bool:
    """False for None, and for a sketch that was damaged in the store."""
    return isinstance(stored, bytes) and len(stored) == SKETCH.itemsize


def targets_in(sketch: bytes) -> np.void:
    targets: np.void = np.frombuffer(sketch, SKETCH)[0]["targets"]
    return targets


def hash_of(texts: Sequence[str]) -> bytes:
    """SHA-256 of the texts in UTF-8. They are parted by a byte that UTF-8 never uses."""
    return hashlib.sha256(b"\xff".join([t.encode(errors="surrogatepass") for t in texts])).digest()


def sketch(message: Message, scanned: Document | None = None) -> bytes | None:
    """Give it the message as it was read, without the text of its attachments.

    The document from a scan of the message changes nothing, but saves folding its text again.
    """
    words = _letters(_own_words(message.body))
    if len(words.encode()) >= FEWEST_BYTES:
        subject = _letters(_SUBJECT_TAGS.sub("", message.subject[:MAX_CHARS]))
        anchors = [_anchor(words), _anchor(subject), _anchor(subject[::-1])]
        whole = min_hashes(words[:MAX_LETTERS])
        opening = min_hashes(_head(subject, SUBJECT_BYTES) + _head(words, OPENING_BYTES))
    else:
        whole = opening = _exact(message)
        anchors = [1] * 3  # exact copies need no anchor, so they all get the same ones
    if whole is None or opening is None:
        return None
    return _BEFORE_TARGETS.pack(*whole, *opening, *anchors, _origin(message)) + targets_of(
        message, scanned
    )


def _own_words(body: str) -> str:
    text = _BANNER.sub("", _QUOTED_LINE.sub("\n", "\n" + body[:MAX_CHARS])[1:])
    text = _GREETING.sub("", _GREETING.sub("", text.lower()))  # a name, then a hello
    notice = _NOTICE.search(text)
    if notice is None:
        return text
    earliest = max(0, notice.start() - SENTENCE_LEAD)
    starts = (text.rfind(mark, earliest, notice.start() + 1) for mark in _SENTENCE_ENDS)
    return text[: max(earliest, *starts)]


def _letters(text: str) -> str:
    return letters_of(fold(text), digits=False)


def _head(text: str, size: int) -> str:
    return text[:size].encode()[:size].decode(errors="ignore")


def _anchor(letters: str) -> int:
    start = letters.encode()[:ANCHOR_BYTES]
    return zlib.crc32(start) if len(start) == ANCHOR_BYTES else NO_ANCHOR


def _exact(message: Message) -> Sequence[int] | None:
    files = [part.data for part in message.attachments if len(part.data) >= SMALLEST_ATTACHMENT]
    text = message.body[:MAX_EXACT_CHARS].split()
    if not files:
        if len(letters_of(message.body[:MAX_CHARS], digits=False).encode()) < FEWEST_BYTES:
            return None
        text += [message.sender, message.subject]
    digest = hashlib.sha256(hash_of(text))
    for content in files:
        digest.update(content)
    return struct.unpack(f"<{SIZE}I", hashlib.shake_128(digest.digest()).digest(SIZE * 4))


def _origin(message: Message) -> int:
    hosts = sorted({link.host for link in message.links})
    return int.from_bytes(hash_of([message.sender, *hosts])[:8])
