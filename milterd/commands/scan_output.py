"""Print a verdict for a program or for a person. No text of a message can drive the terminal."""

import json
from dataclasses import asdict
from typing import Any

from filters.explanation import Explanation
from filters.verdict import Verdict
from milterd.escaping import printable

_EXCERPT_CHARS = 300
_MAX_LISTED = 8


def as_json(source: str, verdict: Verdict, spam: bool, explanation: Explanation | None) -> str:
    evidence: list[dict[str, Any]] = [
        {"symbol": e.symbol, "score": round(e.score, 6), "description": e.description}
        for e in verdict.evidence
    ]
    record = {
        "source": source,
        "verdict": "spam" if spam else "ham",
        "score": round(sum((e["score"] for e in evidence), 0.0), 6),
        "filters": {
            name: {"spam": bool(opinion.spam), "score": round(opinion.score, 6)}
            for name, opinion in verdict.opinions.items()
        },
        "evidence": evidence,
        **(asdict(explanation) if explanation else {}),
    }
    return printable(json.dumps(record, ensure_ascii=False))


def as_text(source: str, verdict: Verdict, spam: bool, explanation: Explanation | None) -> str:
    lines = [f"{'spam' if spam else 'ham ':4} {verdict.score:7.2f}  {source}"]
    if explanation:
        lines += [f"     {e.score:+7.2f}  {e.symbol:18} {e.description}" for e in verdict.evidence]
        lines += [
            f"  {name + ':':13} {value}" for name, value in _details(verdict, explanation) if value
        ]
        lines.append("")
    return "\n".join(map(printable, lines))


def _details(verdict: Verdict, explanation: Explanation) -> list[tuple[str, str]]:
    opinions = (
        f"{name} {'spam' if opinion.spam else 'ham'} ({opinion.score:+.2f})"
        for name, opinion in verdict.opinions.items()
    )
    details = [
        ("filters", ", ".join(opinions)),
        ("toward spam", explanation.toward_spam),
        ("toward ham", explanation.toward_ham),
    ]
    details += [("undone", f"{kind}: {'; '.join(e)}") for kind, e in explanation.disguises.items()]
    details += [("link", _excerpt(url)) for url in explanation.links[:_MAX_LISTED]]
    details += [("file", name) for name in explanation.files[:_MAX_LISTED]]
    for image in explanation.images[:_MAX_LISTED]:
        details.append(("picture", _excerpt(image.text) or "no text read"))
        details += [("QR code", _excerpt(code)) for code in image.qr]
    return [*details, ("text", _excerpt(explanation.text))]


def _excerpt(text: str) -> str:
    text = " ".join(text.split())
    return text if len(text) <= _EXCERPT_CHARS else text[:_EXCERPT_CHARS] + "…"
