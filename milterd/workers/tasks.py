"""What a worker can be asked to do. A task is sent with a message's bytes, and returns facts."""

from dataclasses import dataclass
from enum import Enum
from typing import TYPE_CHECKING, NamedTuple, Protocol, TypeVar

from filters.errors import InputError
from milterd.policy.facts import Findings
from milterd.site.entries import prepare
from milterd.site.reports import Entry

if TYPE_CHECKING:  # the daemon itself never loads a model
    from collections.abc import Mapping

    from filters.explanation import Explanation
    from filters.verdict import Opinion
    from milterd.workers.judge import Judge

Answer_co = TypeVar("Answer_co", covariant=True)


class Task(Protocol[Answer_co]):
    def run(self, judge: "Judge", raw: bytes) -> Answer_co: ...


class Stage(Enum):
    TEXT = "text"  # all but the attachments that are costly to open
    PICTURES = "pictures"  # everything
    SALVAGE = "salvage"  # the raw text, with no MIME or HTML parsing
    SHORT_TEXT = "short_text"  # UTF-8 text with no header


class Detail(Enum):
    """How much is wanted beyond the findings. Each level includes those before it."""

    NONE = 0
    OPINIONS = 1  # each filter's own answer
    QUOTES = 2  # descriptions that quote the message
    EXPLANATION = 3


class Judgement(NamedTuple):
    findings: Findings
    work_left: float = 0.0  # an estimate, if its attachments are left for the picture lane
    opinions: "Mapping[str, Opinion] | None" = None
    explanation: "Explanation | None" = None


@dataclass(slots=True)
class JudgeMessage:
    stage: Stage
    sketched: bool = False  # a sketch is only worth making when there are reports to match it with
    detail: Detail = Detail.NONE
    outgoing: bool = False

    def run(self, judge: "Judge", raw: bytes) -> Judgement:
        return judge.judge(self, raw)

    def __reduce__(self) -> tuple[object, ...]:
        """Pickle as built-in values, which cross between processes several times faster."""
        return _judge_message, (self.stage.value, self.sketched, self.detail.value, self.outgoing)


def _judge_message(stage: str, sketched: bool, detail: int, outgoing: bool) -> JudgeMessage:
    return JudgeMessage(Stage(stage), sketched, Detail(detail), outgoing)


class PrepareReport:
    def run(self, judge: "Judge", raw: bytes) -> Entry | InputError:
        """The error is returned, since one that is raised would cost the worker its life."""
        try:
            return prepare(judge.config, raw)
        except InputError as error:
            return error
