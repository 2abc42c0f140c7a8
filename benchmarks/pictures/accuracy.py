"""How often mail with a picture is flagged, by models that were trained on text alone."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from random import Random

from benchmarks.pictures.legitimate import legitimate_pictures
from benchmarks.pictures.posters import STYLES, poster
from filters.image_cnn import ImageCnn
from filters.networks.cnn_weights import load_weights
from filters.scanner import Scan, Scanner
from filters.verdict import SPAM_THRESHOLD
from harness.pictures import mail_with
from training.image_cnn.sources import load_pictures
from training.progress import progress
from training.reproduce.images import enlarged


def _flagged(scan: Scan) -> bool:
    return scan.verdict.score >= SPAM_THRESHOLD


def _has_text(scan: Scan) -> bool:
    return any(image.text for image in scan.images)


def _share(flags: Iterable[bool]) -> str:
    flags = list(flags)
    return f"{sum(flags)}/{len(flags)} ({sum(flags) / len(flags):.1%})"


def rendered(scanner: Scanner, texts: Mapping[str, Sequence[str]], bodies: Sequence[str]) -> None:
    """Each text as a picture: under one line of text, and under a long innocent body."""
    print("\n| | flagged as text | under one line | under a long body | passed the gate and read |")
    print("|---|---|---|---|---|")
    by_style = defaultdict(list)
    for label, group in texts.items():
        rng, rows = Random(0), []
        for number, text in enumerate(progress(group, label)):
            style = STYLES[number % len(STYLES)]
            picture = poster(rng, text, style)
            alone = scanner.scan(mail_with(picture, body="您好，详情请见下图，谢谢。"))
            padded = scanner.scan(mail_with(picture, body=bodies[number % len(bodies)]))
            as_text = scanner.scan(mail_with(body=text))
            rows.append((_flagged(as_text), _flagged(alone), _flagged(padded), _has_text(alone)))
            by_style[label, style].append(_flagged(alone))
        print(f"| {label} |", " | ".join(map(_share, zip(*rows, strict=True))), "|")
    print("\nSpam flagged:", *(f"{s} {_share(by_style['spam', s])};" for s in STYLES))


def legitimate(scanners: Mapping[str, Scanner]) -> None:
    print("\n| kind | passed the gate and read |", " | ".join(scanners), "|")
    print("|---" * (2 + len(scanners)) + "|")
    rows = defaultdict(list)
    for kind, picture in progress(legitimate_pictures(Random(0)), "legitimate"):
        scans = [scanner.scan(mail_with(picture)) for scanner in scanners.values()]
        rows[kind].append((_has_text(scans[0]), *map(_flagged, scans)))
    rows["all"] = [row for own in rows.values() for row in own]
    for kind, own in rows.items():
        print(f"| {kind} |", " | ".join(map(_share, zip(*own, strict=True))), "|")


def cnn_alone(cnn_dir: Path, folder: Path) -> None:
    """The CNN's two decisions, on the adverts in `spam` and the photographs in `ham`."""
    cnn = ImageCnn.of(load_weights(cnn_dir))
    adverts = [cnn.examine(advert) for advert in load_pictures([folder / "spam"])]
    photos = [cnn.examine(photo) for photo in enlarged(load_pictures([folder / "ham"]))]
    print("\n| the CNN's decision | adverts | photographs | balanced accuracy |\n|---|---|---|---|")
    for name, (right, wrong) in {
        "artificial text": [[found.is_artificial for found in own] for own in (adverts, photos)],
        "send to OCR": [[found.windows > 0 for found in own] for own in (adverts, photos)],
    }.items():
        balanced = (sum(right) / len(right) + 1 - sum(wrong) / len(wrong)) / 2
        print(f"| {name} | {_share(right)} | {_share(wrong)} | {balanced:.1%} |")


def real_adverts(scanner: Scanner, folder: Path) -> None:
    files = sorted(folder.iterdir())
    scans = [scanner.scan(mail_with(file.read_bytes())) for file in progress(files, "adverts")]
    print(f"\nReal adverts: passed the gate and read {_share(map(_has_text, scans))},", end=" ")
    print(f"flagged {_share(map(_flagged, scans))}")
