"""Does a signature, a footer, a card or a banner get good mail flagged? Does padding save spam?

    python -m benchmarks.signatures CORPORA [--model DIR] [--part train|test]

Each item of signatures.txt, none of which is trained on, is added to good messages in its own
language: to whole ones from the corpora, and to brief notes. Cards and banners are drawn as
pictures and go through OCR. Needs the fonts of benchmarks.pictures.
"""

import argparse
from collections import defaultdict
from dataclasses import replace
from pathlib import Path
from random import Random

from PIL import Image, ImageDraw

from benchmarks.pictures.materials import CHINESE_FONTS, typeface
from filters import STARTER_DIR
from filters.message import Attachment
from filters.model import load_model
from filters.reading import read_message, read_text
from filters.scanner import Scanner
from filters.verdict import SPAM_THRESHOLD
from harness.pictures import encoded, mail_with

MESSAGES_PER_ITEM = 10
PADDING_CHARACTERS = 500
SOURCES = {"zh": "ccert", "en": "spamassassin"}
NOTES = {
    "zh": (
        "收到，我下午看完再回复你。",
        "附件是改过的图纸，请查收。",
        "周四上午十点可以，到时候见。",
        "货今天已经发出，单号明天给你。",
        "这个问题我问一下技术部，晚点告诉你。",
    ),
    "en": (
        "Thanks, that works for me.",
        "The corrected drawing is attached.",
        "Can we move the call to Thursday at ten?",
        "The parts left this morning. I will send the tracking number tomorrow.",
        "Let me check with our engineers and come back to you.",
    ),
}


def items():
    for line in Path(__file__).with_suffix(".txt").read_text("utf-8").splitlines():
        if line and not line.startswith("#"):
            kind, language, text = line.split("\t")
            yield kind, language, text.replace("|", "\n")


def drawn(text, random):
    font = typeface(CHINESE_FONTS[0], 26)
    width = max(map(font.getlength, text.splitlines()))
    paper, ink = random.choice([("white", "black"), ("navy", "white"), ("ivory", "darkred")])
    image = Image.new("RGB", (int(width) + 60, 40 * len(text.splitlines()) + 50), paper)
    ImageDraw.Draw(image).multiline_text((30, 25), text, ink, font, spacing=14)
    return Attachment("picture", "image001.png", encoded(image, "PNG"))


def with_item(message, text, picture):
    if picture:
        return replace(message, attachments=(*message.attachments, picture))
    added = read_text(text)
    return replace(message, body=f"{message.body}\n{added.body}", links=message.links + added.links)


def messages_in(folder):
    return [read_message(path.read_bytes()) for path in sorted(folder.iterdir())]


def share(flags):
    return f"{sum(flags) / len(flags):.1%}"


def signed(is_flagged, ham):
    random, flags = Random(0), defaultdict(list)
    for kind, language, text in items():
        picture = drawn(text, random) if kind in ("card", "banner") else None
        subject = {"zh": "回复：进度", "en": "Re: next steps"}[language]
        notes = [read_message(mail_with(subject=subject, body=note)) for note in NOTES[language]]
        whole = random.sample(ham[language], MESSAGES_PER_ITEM)
        for sort, messages in (("whole", whole), ("note", notes)):
            for message in messages:
                pair = is_flagged(message), is_flagged(with_item(message, text, picture))
                flags[kind, sort].append(pair)
                flags["all", sort].append(pair)
    print(
        "| added | good mail, without | with | brief notes, without | with |\n|---|---|---|---|---|"
    )
    for kind in sorted({kind for kind, _ in flags}, key=lambda kind: (kind == "all", kind)):
        columns = (c for sort in ("whole", "note") for c in zip(*flags[kind, sort], strict=True))
        print(f"| {kind} |", " | ".join(map(share, columns)), "|", flush=True)


def padded(is_flagged, ham, spam):
    random = Random(0)

    def filler():
        return "\n".join(message.body for message in random.sample(ham, 20))[:PADDING_CHARACTERS]

    copies = [replace(message, body=f"{filler()}\n{message.body}\n{filler()}") for message in spam]
    plain, between = (share(list(map(is_flagged, messages))) for messages in (spam, copies))
    print(
        f"\nccert spam caught: {plain}; "
        f"with {PADDING_CHARACTERS} characters of ham on both sides: {between}"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("--model", type=Path, nargs="+", default=[STARTER_DIR])
    parser.add_argument("--part", choices=("train", "test"), default="test")
    args = parser.parse_args()
    ham = {
        language: messages_in(args.corpora / name / args.part / "ham")
        for language, name in SOURCES.items()
    }
    scanners = [Scanner(load_model(folder)) for folder in args.model]
    for folder, scanner in zip(args.model, scanners, strict=True):
        scanner.extractor = scanners[0].extractor  # so that each picture is read once

        def is_flagged(message, scanner=scanner):
            return scanner.judge(message).verdict.score >= SPAM_THRESHOLD

        print(f"\n{folder.name}\n")
        signed(is_flagged, ham)
        padded(is_flagged, ham["zh"], messages_in(args.corpora / "ccert" / args.part / "spam"))


if __name__ == "__main__":
    main()
