"""CPU time and memory of reading attachments, ordinary and hostile."""

import io
import multiprocessing
import os
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import Random

import numpy as np
from PIL import Image

from benchmarks.pictures.materials import photo_crop
from benchmarks.pictures.posters import STYLES, poster
from benchmarks.processes import cpu_seconds, family
from filters.model import load_model
from filters.scanner import Scanner
from harness import hostile_files
from harness.pictures import encoded, mail_with

SAMPLE = 45
TYPICAL_CHARACTERS = 100


def _timed(scanner: Scanner, raw: bytes) -> tuple[float, list[str]]:
    in_parsers, start = cpu_seconds(family(os.getpid())[1:]), time.process_time()
    verdict = scanner.scan(raw).verdict
    seconds = time.process_time() - start + cpu_seconds(family(os.getpid())[1:]) - in_parsers
    return 1000 * seconds, [evidence.symbol for evidence in verdict.evidence]


def ordinary(model_dir: Path, texts: Sequence[str]) -> None:
    rng, scanner = Random(1), Scanner(load_model(model_dir))
    scanner.scan(mail_with(poster(rng, texts[-1], "plain")))  # loads the models
    photos = [encoded(photo_crop(rng, (1632, 1224)), "JPEG", quality=85) for _ in range(SAMPLE)]
    adverts = [
        poster(rng, text[:TYPICAL_CHARACTERS], STYLES[number % len(STYLES)])
        for number, text in enumerate(texts[:SAMPLE])
    ]
    print("\n| whole message, with | median ms | mean | slowest |\n|---|---|---|---|")
    for name, files in {
        "a 2-megapixel photograph": photos,
        f"an advert of {TYPICAL_CHARACTERS} characters": adverts,
        "the same advert again": adverts,
    }.items():
        times = [_timed(scanner, mail_with(file))[0] for file in files]
        print(f"| {name} | {np.median(times):.1f} | {np.mean(times):.1f} | {max(times):.0f} |")


def _worst_cases(texts: Sequence[str]) -> Iterator[tuple[str, list[bytes]]]:
    rng = Random(2)
    page = poster(rng, "".join(texts)[:4000], "plain")
    scan = Image.open(io.BytesIO(poster(rng, "".join(texts)[:900], "plain")))
    yield "a PNG 40,000 pixels square", [hostile_files.blank_png(40_000)]
    yield "a PNG of a million chunks", [hostile_files.blank_png(200, empty_chunks=1_000_000)]
    yield "a GIF of 5,000 frames", [hostile_files.long_gif(5000, 600)]
    yield "a JPEG of 2,000 passes", [hostile_files.many_pass_jpeg(2000)]
    yield "a picture tiled with QR corners", [hostile_files.qr_corners(1990)]
    yield "a .docx that unpacks to 1 GB", [hostile_files.docx_bomb(b"<w:p/>", 1024)]
    yield "a PDF page drawn over 100,000 times", [hostile_files.pdf(hostile_files.endless_page())]
    yield "a scanned PDF", [encoded(scan, "PDF", save_all=True, append_images=[scan.rotate(1)])]
    yield "a picture of 4,000 characters", [page]
    yield "40 adverts", [poster(rng, text, "plain") for text in texts[:40]]
    yield (
        "a 24-megapixel transparent PNG",
        [encoded(scan.convert("LA").resize((4000, 6000)), "PNG")],
    )
    yield "a 12-megapixel WebP", [encoded(scan.resize((3000, 4200)), "WEBP")]
    big = [photo_crop(rng, (1000, 750)).resize((4000, 3000)) for _ in range(20)]
    yield "20 photographs of 12 megapixels", [encoded(photo, "JPEG") for photo in big]


def _scan_all(model_dir: Path, cases: list[tuple[str, bytes]]) -> None:
    scanner = Scanner(load_model(model_dir))
    print("\n| message with | CPU ms | noted |\n|---|---|---|")
    for name, raw in cases:
        milliseconds, symbols = _timed(scanner, raw)
        noted = ", ".join(symbol for symbol in symbols if "ATTACHMENT" in symbol)
        print(f"| {name} | {milliseconds:.0f} | {noted} |")
    status = Path("/proc/self/status").read_text()
    peak = int(status.partition("VmHWM:")[2].split()[0]) // 1024
    held = sum(len(raw) for _, raw in cases) >> 20
    print(f"\nPeak memory of that process: {peak} MB, with {held} MB of test messages.", flush=True)


def worst(model_dir: Path, texts: Sequence[str]) -> None:
    """Scanned in a new process, whose memory is a worker's and not the renderer's."""
    cases = [(name, mail_with(*files)) for name, files in _worst_cases(texts)]
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        pool.submit(_scan_all, model_dir, cases).result()
