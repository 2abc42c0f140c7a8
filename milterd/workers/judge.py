"""A worker's model and config, and judging one message with them.

Errors: the constructor raises InputError for a damaged model or an unusable block list.
"""

from datetime import datetime
from pathlib import Path

from filters.attachments import is_costly
from filters.explanation import explain
from filters.message import Message
from filters.model import load_model
from filters.near_copies.sketch import sketch
from filters.reading import read_message, read_salvage, read_text
from filters.reading.headers import first
from filters.scanner import Scanner
from milterd.config import Config
from milterd.policy.content import ContentRules
from milterd.policy.facts import Heading
from milterd.policy.parties import read_parties
from milterd.policy.person_names import protected_names
from milterd.site.records import MAX_TEXT
from milterd.workers.channel import ModelInfo
from milterd.workers.tasks import Detail, Judgement, JudgeMessage, Stage
from milterd.workers.triage import estimate_work

_WARM_UP = (
    (
        "From: =?gb2312?b?xOO6ww==?= <a@example.org>\n"
        "Subject: =?gb2312?b?xOO6ww==?=\nContent-Type: text/html\n\n"
        '<p style="color:navy">會議改到明天下午三点，请回电 13800138000。'
        'See <a href="http://example.org/">the notes</a>.'
    ).encode("gb18030"),
    # To guess a charset of one byte takes other tables.
    "Subject: Lunch\n\nShall we meet at the café at noon?".encode("cp1252"),
)


class Judge:
    def __init__(self, config: Config, model_dir: Path) -> None:
        self.config = config
        self._content = ContentRules(config.policy)
        self._protected = protected_names(config.site.people)
        model = load_model(model_dir, mapped=False)
        self._scanner = Scanner(model)
        self.model = ModelInfo(model.id, datetime.fromisoformat(model.manifest["created"]))

    def warm_up(self) -> None:
        """Load the tables that load on first use, so that workers forked later share them."""
        for raw in _WARM_UP:
            self.judge(JudgeMessage(Stage.TEXT, sketched=True), raw)

    def judge(self, task: JudgeMessage, raw: bytes) -> Judgement:
        message = _read(task.stage, raw)
        costly = task.stage is Stage.TEXT and is_costly(message.attachments)
        left = estimate_work(message.attachments) if costly else 0.0
        quotes = task.detail in (Detail.QUOTES, Detail.EXPLANATION)
        scan = self._scanner.judge(message, attachments=not costly, explain=quotes)
        sketched = sketch(message, scan.document) if task.sketched else None
        findings = self._content.examine(scan.document, scan.verdict, sketched)
        findings.parties = read_parties(scan.document, raw, task.outgoing, self._protected)
        findings.heading = _heading(message)
        if task.detail is Detail.NONE:
            return Judgement(findings, left)
        explained = task.detail is Detail.EXPLANATION
        explanation = explain(message, scan, self._scanner.model) if explained else None
        return Judgement(findings, left, scan.verdict.opinions, explanation)


def _heading(message: Message) -> Heading:
    message_id = first(message.fields, "message-id").strip()[:MAX_TEXT].decode(errors="replace")
    texts = message.sender, message.sender_name, message.subject, message_id
    return Heading._make([text[:MAX_TEXT] for text in texts])


def _read(stage: Stage, raw: bytes) -> Message:
    if stage is Stage.SHORT_TEXT:
        return read_text(raw.decode())
    return read_salvage(raw) if stage is Stage.SALVAGE else read_message(raw)
