"""Makes a reported message ready for the store: without X-Spam fields, and named by its content.

The digest covers From, Subject and the body, so the copy that a user files, with its delivery
headers and other line ends, is the same message as the one that the admin has. This parses mail
and touches no database, so the daemon runs it in a worker.

Errors: InputError for an empty or oversized message.
"""

import hashlib
import re
import zlib

from filters.errors import InputError
from filters.near_copies.sketch import hash_of, sketch
from filters.reading import read_message
from filters.reading.headers import addresses, read_header
from filters.reading.spam_tags import (
    header_length,
    unwrap_report,
    without_prefix,
    without_spam_fields,
)
from milterd.config import MEGABYTE, Config
from milterd.policy.lessons import can_be_kept
from milterd.policy.names import canonical, user_key
from milterd.site.aliases import read_delivery
from milterd.site.reports import FILL_AFTER_EVICTION, Entry

_STARTS_WITH_FIELD = re.compile(rb"From |[!-9;-~]+[ \t]*:")


def prepare(config: Config, raw: bytes) -> Entry:
    if not raw.strip():
        raise InputError("the message is empty")
    if len(raw) > config.limits.message_mb * MEGABYTE:
        raise InputError("the message is larger than limits.message_mb")
    raw = unwrap_report(raw)
    length = header_length(raw)
    raw = without_spam_fields(raw[:length]) + raw[length:]
    packed = zlib.compress(raw)
    if len(packed) > config.learning.store_mb * MEGABYTE * FILL_AFTER_EVICTION:
        raise InputError("the message is larger than learning.store_mb")
    digest, sketched = identify(raw, config.policy.subject_prefix)
    return Entry(digest, packed, sketched, read_delivery(raw), _sender(raw))


def _sender(raw: bytes) -> str:
    found = addresses(read_header(raw)[0].get("from", []))
    return user_key(canonical(found[0])) if len(found) == 1 and can_be_kept(found[0]) else ""


def identify(raw: bytes, subject_prefix: str | None) -> tuple[str, bytes | None]:
    """The digest and the sketch. Both are stored, so a change to either needs a migration."""
    message = without_prefix(read_message(raw), subject_prefix)
    length = header_length(raw)
    has_header = length < len(raw) and _STARTS_WITH_FIELD.match(raw)
    digest = hashlib.sha256(hash_of([message.sender, *message.subject.split()]))
    digest.update((raw[length:] if has_header else raw).replace(b"\r\n", b"\n").strip())
    return digest.hexdigest(), sketch(message)
