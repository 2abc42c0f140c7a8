"""Compare the words that milterd reads in HTML with those that Chromium shows.

    python -m benchmarks.html_oracle CORPORA [--pages N] [--cache DIR] [--errors]

The pages are the HTML parts of `inbox/train`, and generated combinations of styles. It needs
`chromium` on PATH and playwright, and exits with 1 if a figure is under its target.
"""

import argparse
import email
import json
from collections import Counter
from contextlib import ExitStack
from hashlib import sha256
from pathlib import Path

from filters.reading.decoding import to_text
from filters.reading.html import render
from harness.chromium import chromium, words_of
from harness.styled_pages import styled_page

SHOWN_TARGET, HIDDEN_TARGET = 0.995, 0.95
PREHEADER_LETTERS = 300


def real_pages(corpora):
    for path in sorted((corpora / "inbox" / "train").glob("*/*.eml")):
        for part in email.message_from_bytes(path.read_bytes()).walk():
            if part.get_content_type() == "text/html":
                charset = part.get_content_charset() or ""
                yield path.name, to_text(part.get_payload(decode=True), charset)


class Oracle(ExitStack):
    """Starts the browser only for a page that is not in the cache."""

    def __init__(self, cache):
        super().__init__()
        self.cache, self.tab = cache, None

    def words(self, markup):
        saved = self.cache and self.cache / sha256(markup.encode()).hexdigest()
        if saved and saved.exists():
            return json.loads(saved.read_text())
        self.tab = self.tab or self.enter_context(chromium())
        words = words_of(self.tab, markup)
        if saved:
            self.cache.mkdir(parents=True, exist_ok=True)
            saved.write_text(json.dumps(words))
        return words


def compare(words, markup):
    """The words of each kind, and those of them that are read wrongly."""
    read = "".join(render(markup).text.split())
    shown = [word for word, seen in words if seen]
    # The list of messages shows a preheader, so it is read on purpose.
    start, letters = 0, 0
    while start < len(words) and not words[start][1] and letters < PREHEADER_LETTERS:
        start, letters = start + 1, letters + len(words[start][0])
    # A hidden word that is also in sight cannot be told from its twin.
    in_sight = "".join([word for word, _ in words[:start]] + shown)
    hidden = [word for word, seen in words[start:] if not seen and word not in in_sight]
    return {
        "shown": shown,
        "dropped": [word for word in shown if word not in read],
        "hidden": hidden,
        "read": [word for word in hidden if word in read],
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("--pages", type=int, default=80, help="how many pages to generate")
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--cache", type=Path, help="a folder that keeps Chromium's answers")
    parser.add_argument("--errors", action="store_true", help="list the words read wrongly")
    arguments = parser.parse_args()
    seeds = range(arguments.first_seed, arguments.first_seed + arguments.pages)
    sources = {
        "generated": [(f"seed {seed}", styled_page(seed)) for seed in seeds],
        "inbox/train": list(real_pages(arguments.corpora)),
    }
    is_met = True
    with Oracle(arguments.cache) as oracle:
        for source, pages in sources.items():
            counts = Counter()
            for name, markup in pages:
                found = compare(oracle.words(markup), markup)
                counts.update({kind: len(words) for kind, words in found.items()})
                if arguments.errors and (found["dropped"] or found["read"]):
                    print(f"{name}: dropped {found['dropped']}, read {found['read']}")
            if not pages:
                continue
            read = 1 - counts["dropped"] / counts["shown"]
            left_out = 1 - counts["read"] / counts["hidden"]
            is_met &= read >= SHOWN_TARGET and left_out >= HIDDEN_TARGET
            print(
                f"{source}, {len(pages)} pages: {read:.2%} of {counts['shown']} shown words read, "
                f"{left_out:.2%} of {counts['hidden']} hidden words left out",
                flush=True,
            )
    raise SystemExit(not is_met)


if __name__ == "__main__":
    main()
