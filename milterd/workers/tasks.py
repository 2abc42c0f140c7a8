"""What a worker can be asked to do. Each task takes raw bytes, then its own arguments.

Errors: the constructor raises InputError for a damaged model or an unusable block list.
"""

from datetime import datetime
from pathlib import Path

from filters.errors import InputError
from filters.message import Message
from filters.model import load_model
from filters.pictures import is_costly
from filters.reading import read_message, read_salvage, read_text
from filters.scanner import Scanner
from milterd.config import Config
from milterd.learning.reports import Label, record
from milterd.policy.content import ContentRules
from milterd.policy.facts import Packed
from milterd.workers.launcher import ModelInfo
from training.site.database import StoreError

_WARM_UP = (
    "Subject: =?gb2312?b?xOO6ww==?=\nContent-Type: text/html\n\n"
    '<p>會議改到明天下午三点，请回电 13800138000。See <a href="http://example.org/">the notes</a>.'
).encode("gb18030")


class Tasks:
    def __init__(self, config: Config, model_dir: Path) -> None:
        self._config = config
        self._content = ContentRules(config.policy)
        model = load_model(model_dir, mapped=False)
        self._scanner = Scanner(model)
        self.model = ModelInfo(model.id, datetime.fromisoformat(model.manifest["created"]))
        self.text(_WARM_UP, True)  # tables that load on first use are then shared by all workers

    def text(self, raw: bytes, sketched: bool) -> tuple[Packed, bool]:
        """The findings, and whether attachments were left for the picture lane."""
        message = read_message(raw)
        costly = is_costly(message.attachments)
        return self._judge(message, sketched, attachments=not costly), costly

    def pictures(self, raw: bytes, sketched: bool) -> Packed:
        return self._judge(read_message(raw), sketched, attachments=True)

    def salvage(self, raw: bytes, sketched: bool) -> Packed:
        return self._judge(read_salvage(raw), sketched, attachments=False)

    def short_text(self, raw: bytes) -> Packed:
        return self._judge(read_text(raw.decode()), sketched=False, attachments=False)

    def report(self, raw: bytes, label: Label, user: str | None) -> bool | InputError:
        """Whether the store changed, or else the error: a StoreError if it may pass."""
        try:
            return record(self._config, raw, label, user)
        except StoreError as error:
            return StoreError(str(error))
        except InputError as error:
            return InputError(str(error))

    def _judge(self, message: Message, sketched: bool, attachments: bool) -> Packed:
        scan = self._scanner.judge(message, attachments=attachments)
        return self._content.examine(scan.document, scan.verdict, sketched).packed()
