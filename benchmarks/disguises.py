"""Disguise the spam of `ccert/test` in each way, and see how much of it is still caught at 5.0.

    python -m benchmarks.disguises CORPORA MODEL

MODEL is trained on `ccert/train`. Padding is test ham, at least as long as the spam.
"""

import argparse
from email.message import EmailMessage
from pathlib import Path
from random import Random

from benchmarks import corpora, disguising
from filters.model import load_model
from filters.scanner import Scanner
from filters.verdict import SPAM_THRESHOLD


def share_flagged(scanner, texts, subtype="plain"):
    flagged = []
    for subject, body in texts:
        mail = EmailMessage()
        mail["From"], mail["To"], mail["Subject"] = "sender@example.cn", "user@example.cn", subject
        mail.set_content(body, subtype, cte="base64")
        flagged.append(scanner.scan(mail.as_bytes()).verdict.score >= SPAM_THRESHOLD)
    return sum(flagged) / len(flagged)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("model", type=Path)
    args = parser.parse_args()
    scanner, random = Scanner(load_model(args.model)), Random(0)
    ham, spam = [], []
    for example in corpora.examples_of(args.corpora, "ccert", "test"):
        message = example.document.message
        (spam if example.spam else ham).append((message.subject.replace("=?", "= ?"), message.body))

    def padding(body):
        text = ""
        while len(text) <= len(body):
            text += random.choice(ham)[1] + "\n"
        return text

    def report(name, texts, subtype="plain"):
        print(f"| {name} | {share_flagged(scanner, texts, subtype):.2%} |", flush=True)

    def disguised(texts, disguise):
        return [(disguise(subject, random), disguise(body, random)) for subject, body in texts]

    print("| mail | flagged |\n|---|---|")
    report("spam as it is", spam)
    for disguise in disguising.DISGUISES:
        report(f"spam, {disguise.__name__}", disguised(spam, disguise))
    hidden = [
        (subject, disguising.with_hidden(body, padding(body), random)) for subject, body in spam
    ]
    report("spam, hidden ham", hidden, "html")
    report("spam, ham after it", [(subject, f"{body}\n{padding(body)}") for subject, body in spam])
    report("spam, ham before it", [(subject, padding(body) + body) for subject, body in spam])
    report("ham as it is", ham)
    report("ham, traditional", disguised(ham, disguising.traditional))
    report("ham, taiwan_vocabulary", disguised(ham, disguising.taiwan_vocabulary))


if __name__ == "__main__":
    main()
