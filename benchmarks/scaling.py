"""How milterd grows with cores, message size and training mail, and what a worker holds.

    python -m benchmarks.scaling CORPORA [--model DIR] [--only PART...]

`cores` and `start` go by the clock, so they need a quiet machine. `size` and `training` count CPU
time, and `training` takes several minutes. Without --model, the starter judges.
"""

import argparse
import html
import os
import resource
import subprocess
import tempfile
import time
import timeit
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import median

from benchmarks import corpora
from benchmarks.pictures.posters import STYLES, poster
from benchmarks.processes import memory_mb, print_heading, print_row
from filters import STARTER_DIR
from filters.model import load_model
from filters.reading import read_message
from filters.scanner import Scanner
from harness.clients import web
from harness.daemon import MILTERD, Daemon
from harness.pictures import mail_with
from harness.samples import SPAM_ZH, compose

FACTOR = 10
CORE_PAIRS = 5  # one pair of runs is at the mercy of a drifting machine
FOLDER_COPIES = 3
START_RUNS = 9
SIZE_RUNS = 5
SIZES = (2_000, 20_000, 200_000, 2_000_000, 20_000_000)
SAMPLE_SECONDS = 0.1
POSTERS = 18
POSTER_CHARACTERS = 300


def cores(root, model):
    """Copies of both mail corpora make one large folder."""
    folders = [root / name / part / label for name, part, label in _mail_folders()] * FOLDER_COPIES
    count = sum(len(list(folder.iterdir())) for folder in folders)
    usable = sorted(os.sched_getaffinity(0))
    if len(usable) < 2:
        raise SystemExit("`cores` needs two cores")
    scan = ["scan", "--model", model, *folders]
    pairs = [[_run(scan, usable[:n])[0] for n in (1, 2)] for _ in range(CORE_PAIRS)]
    pairs.sort(key=lambda pair: pair[0] / pair[1])
    one, two = pairs[CORE_PAIRS // 2]
    print_row(
        f"`scan` of {count:,} messages, one core / two",
        f"{one:.1f} / {two:.1f} s",
        f"{_times(one / two)}, the median of " + ", ".join(_times(a / b) for a, b in pairs),
    )


def _mail_folders():
    parts, labels = ("train", "test"), ("ham", "spam")
    return [(name, part, label) for name in corpora.MAIL for part in parts for label in labels]


def start(root, model):
    with tempfile.NamedTemporaryFile(suffix=".eml") as file:
        Path(file.name).write_bytes(SPAM_ZH)
        runs = [_run(["scan", "--model", model, file.name]) for _ in range(START_RUNS)]
    seconds, cpu = zip(*runs, strict=True)
    figures = f"{median(seconds):.2f} / {max(seconds):.2f} s, {median(cpu):.2f} s of CPU"
    print_row("`scan` of one message, start to exit, median / slowest", figures, "")


def memory(root, model):
    """A worker's PSS holds its share of the model, so the whole daemon's is given too."""
    rng, texts = Random(0), _texts(root, "ccert", "spam")
    pictures = [
        mail_with(poster(rng, texts[n][:POSTER_CHARACTERS], STYLES[n % len(STYLES)]))
        for n in range(POSTERS)
    ]
    paths = [path for name in corpora.MAIL for path in sorted(root.glob(f"{name}/test/*/*"))]
    text_mail = [raw for raw in map(Path.read_bytes, paths) if not read_message(raw).attachments]
    mail = {"on text": text_mail, "with OCR at work": pictures}
    with tempfile.TemporaryDirectory() as folder, Daemon(folder, model=model) as daemon:
        for name, messages in mail.items():
            worker, whole = _peak_memory(daemon, messages)
            figures = f"{worker:.0f} / {whole:.0f} MB"
            print_row(f"peak PSS {name}, largest worker / whole daemon", figures, "")


def _peak_memory(daemon, messages):
    def send_all():
        return {web(daemon.ports["http"], "/checkv2", raw)[0] for raw in messages}

    workers, processes, samples = daemon.workers(), daemon.processes(), []
    with ThreadPoolExecutor(1) as thread:
        sending = thread.submit(send_all)
        while not samples or not sending.done():
            time.sleep(SAMPLE_SECONDS)
            samples.append((max(memory_mb([worker]) for worker in workers), memory_mb(processes)))
    if sending.result() != {200}:
        raise SystemExit(f"the daemon answered {sending.result()}")
    return map(max, zip(*samples, strict=True))


def size(root, model):
    scanner = Scanner(load_model(model))
    kinds = {
        "Chinese text": ("ccert", "{}\n", "plain"),
        "English text": ("spamassassin", "{}\n", "plain"),
        "HTML": ("spamassassin", '<div><p style="color:#333"><b>{}</b></p></div>\n', "html"),
    }
    for name, (corpus, form, subtype) in kinds.items():
        text = " ".join(_texts(root, corpus, "ham"))
        lines = (html.escape(text[at : at + 200]) for at in range(0, len(text), 200))
        body = "".join(map(form.format, lines)).encode()
        body *= SIZES[-1] // len(body) + 1
        mail = [compose("", body[:n].decode(errors="ignore"), subtype=subtype) for n in SIZES]
        ms = [_cpu_ms(partial(scanner.scan, message.as_bytes())) for message in mail]
        steepest = max(after / before for before, after in pairwise(ms))
        figures = " / ".join(f"{value:.1f}" for value in ms) + " ms"
        print_row(f"{name}, 2 KB to 20 MB in steps of ten", figures, f"{_times(steepest)} at most")


def _cpu_ms(work):
    work()
    return 1000 * min(timeit.repeat(work, timer=time.process_time, number=1, repeat=SIZE_RUNS))


def training(root, model):
    """The whole command, on a tenth of each corpus's `train` and on all of it."""
    for name in corpora.MAIL:
        ham, spam = (sorted((root / name / "train" / label).iterdir()) for label in ("ham", "spam"))
        seconds = []
        for step in (FACTOR, 1):
            with tempfile.TemporaryDirectory() as folder:
                inputs = ["--ham", *ham[::step], "--spam", *spam[::step]]
                seconds.append(_run(["train", "--out", Path(folder, "model"), *inputs])[1])
        count, (few, many) = len(ham) + len(spam), seconds
        label = f"`train` on {name}, a tenth / all {count:,} messages"
        print_row(label, f"{few:.0f} / {many:.0f} s of CPU", _times(many / few))


def _run(arguments, cpus=None):
    """The command's seconds by the clock, and of CPU."""
    pin = ["taskset", "--cpu-list", ",".join(map(str, cpus))] if cpus else []
    started, before = time.monotonic(), _children_cpu()
    subprocess.run([*pin, *MILTERD, *arguments], check=True, stdout=subprocess.DEVNULL)
    return time.monotonic() - started, _children_cpu() - before


def _children_cpu():
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


def _texts(root, corpus, label):
    paths = sorted((root / corpus / "test" / label).iterdir())
    return [" ".join(read_message(path.read_bytes()).text.split()) for path in paths]


def _times(ratio):
    return f"{ratio:.2f}×"


PARTS = {part.__name__: part for part in (cores, start, memory, size, training)}


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("corpora", type=Path)
    parser.add_argument("--model", type=Path, default=STARTER_DIR)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS))
    args = parser.parse_args()
    print_heading("measure", "figures", "ratio")
    for name in args.only:
        PARTS[name](args.corpora, args.model.absolute())


if __name__ == "__main__":
    main()
