"""The drill's messages, each made again from its number, and the audit of what arrived."""

import re
from collections import Counter, defaultdict
from random import Random

from PIL import Image, ImageDraw, ImageFont

from harness.loopback import crlf
from harness.pictures import encoded, mail_with
from harness.postfix import below_added_fields
from training.mailboxes.files import read_messages
from training.starter import CORPUS_DIR

BREACHES = ("lost", "altered", "bounced", "unmarked", "misjudged", "released twice")
NOTED = ("duplicates", "fallbacks", "released")
TEXTS = 300
LARGE_EVERY, AWKWARD_EVERY, HELD_EVERY = 199, 7, 23
HELD_DOMAIN = "held.example.org"  # the drill's policy holds all mail to it
_AWKWARD = b".\n..\n.dot\nFrom here\nQUIT\ntrailing space \n" + b"-" * 3000 + b"\n\n\n"
_LARGE = (b"-" * 70 + b"\n") * 7000
_FALLBACK = re.compile("UNCHECKED|LIMIT_TEXT_ONLY|LIMIT_ATTACHMENTS_UNREAD")
_RECIPIENT = re.compile(r"n(\d+)@(?:held\.)?example\.org")


def picture_mail(number):
    """No two have the same picture, so no cache helps."""
    image = Image.new("RGB", (360, 120), "white")
    text = f"Cheap pills, no prescription!\nOrder now, offer {number}"
    font = ImageFont.load_default(20)
    ImageDraw.Draw(image).multiline_text((20, 25), text, "black", font, spacing=16)
    return mail_with(encoded(image, "PNG"), subject="Hello")


def recipient(number):
    return f"n{number}@{HELD_DOMAIN if _is_held(number) else 'example.org'}"


def number_in(recipients):
    """None unless they are one recipient of ours."""
    ours = _RECIPIENT.fullmatch(" ".join(recipients))
    return ours and int(ours[1])


def _is_held(number):
    return number % HELD_EVERY == HELD_EVERY - 1


def _unique_text(number):
    """A release is reported as ham, which must not change the verdict on any other message."""
    words = Random(number).randbytes(200).hex(" ", 4)
    return f"From: held{number}@example.net\nSubject: Held\n\n{words}".encode()


class Ledger:
    """Every message that the drill has made. Its number is in its header and in its recipient."""

    def __init__(self, seed):
        self._random = Random(seed)
        starter = [
            mail.raw for kind in ("ham", "spam") for mail in read_messages(CORPUS_DIR / kind)
        ]
        self._texts = self._random.sample(starter, TEXTS)
        self._entries = []
        self.releases = {}  # for each number, the releases that may each deliver it once

    def __len__(self):
        return len(self._entries)

    def add(self, stage, count, pictures=None):
        """The numbers of new messages. By default the middle one alone has a picture."""
        numbers = range(len(self), len(self) + count)
        for number in numbers:
            is_middle = number == numbers[count // 2] and not _is_held(number)
            if pictures or (pictures is None and is_middle):
                pieces = picture_mail(number), b""
            else:
                awkward = _AWKWARD if number % AWKWARD_EVERY == 0 else b""
                tail = _LARGE if number % LARGE_EVERY == 0 else awkward
                text = self._random.choice(self._texts)
                pieces = _unique_text(number) if _is_held(number) else text, tail
            self._entries.append((stage, pieces))
        return numbers

    def message(self, number):
        text, tail = self._entries[number][1]
        return crlf(b"X-Drill: %d\n%b\n%b" % (number, text, tail))

    def audit(self, deliveries):
        """Counts for each stage. Mail to anyone but our recipients is a bounce."""
        counts = defaultdict(Counter)
        arrivals, released, verdicts = Counter(), Counter(), {}
        for delivery in deliveries:
            if (number := number_in(delivery.recipients)) is None:
                counts["bounces"]["bounced"] += 1
                continue
            headers = delivery.headers
            stage, pieces = self._entries[number]
            arrivals[number] += 1
            counts[stage]["altered"] += below_added_fields(delivery.data) != self.message(number)
            status = headers.get_all("X-Spam-Status", [])
            if number in self.releases and not status:
                released[number] += 1
                counts[stage]["released"] += 1
                counts[stage]["released twice"] += released[number] > len(self.releases[number])
            elif len(status) != 1:
                counts[stage]["unmarked"] += 1
            elif _FALLBACK.search(status[0]):
                counts[stage]["fallbacks"] += 1
            else:
                flag = headers["X-Spam-Flag"]
                counts[stage]["misjudged"] += verdicts.setdefault(pieces, flag) != flag
        for number, (stage, _) in enumerate(self._entries):
            copies = arrivals[number]
            counts[stage].update(sent=1, lost=int(not copies), duplicates=max(0, copies - 1))
        return counts
