"""`signs`: how a message was made, whatever it says.

Spam that reads like a newsletter still gives itself away by its sender, its links and its
disguises. `senders`, `linking` and `writing` each look for some signs, and `catalogue` says what
they mean. Each sign has a learned weight, and is evidence of its own. Delivery headers are never
looked at. A short text has no header, so it gets no opinion.
"""

from typing import ClassVar, Self

from filters.document import Document
from filters.signs.catalogue import DESCRIPTIONS
from filters.signs.linking import link_signs
from filters.signs.senders import sender_signs
from filters.signs.writing import writing_signs
from filters.text_filter import Arrays, as_record, from_record
from filters.verdict import Evidence, Opinion

SPAM_FROM = 2.0  # the sum of weights from which this filter alone would say spam


def signs_of(document: Document) -> list[str]:
    message = document.message
    if not (message.sender or message.sender_name or message.subject):
        return []
    return [*sender_signs(message), *link_signs(document), *writing_signs(document)]


class Signs:
    description: ClassVar[str] = "how the message was made"

    def __init__(self, weights: dict[str, float]) -> None:
        """A sign that is newer than the model has no weight, and is not shown."""
        self.weights = weights
        self._reasons = {
            name: Evidence(f"SIGN_{name}", weights[name], description)
            for name, description in DESCRIPTIONS.items()
            if weights.get(name)
        }

    def examine(self, document: Document) -> Opinion | None:
        reasons = tuple(self._reasons[name] for name in signs_of(document) if name in self._reasons)
        score = sum(reason.score for reason in reasons)
        return Opinion(score >= SPAM_FROM, score, reasons=reasons) if reasons else None

    def explain(self, document: Document) -> str:
        return "; ".join(DESCRIPTIONS[name] for name in signs_of(document))

    def to_arrays(self) -> Arrays:
        return {"weights": as_record(self.weights)}

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> Self:
        return cls(from_record(arrays["weights"]))


FILTER = Signs
