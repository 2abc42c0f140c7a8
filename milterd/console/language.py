"""English and Chinese. Text is written in English, and `zh.json` gives the Chinese for each."""

import json
import re
from dataclasses import dataclass
from datetime import date, datetime
from importlib.resources import files

CHINESE: dict[str, str] = json.loads(files(__package__).joinpath("zh.json").read_bytes())
_ACCEPTED = re.compile(r"\b(en|zh)\b", re.IGNORECASE)


@dataclass(frozen=True)
class Language:
    code: str

    @classmethod
    def of_browser(cls, chosen: str, accept_language: str) -> "Language":
        """Browsers list their languages from the most wanted to the least."""
        found = _ACCEPTED.search(f"{chosen},{accept_language}")
        return cls(found[1].lower() if found else "en")

    def __call__(self, text: str, /, **values: object) -> str:
        """Translate, and fill in each {name}. The result is plain text, which templates escape."""
        return (CHINESE.get(text, text) if self.code == "zh" else text).format(**values)

    def day(self, day: date) -> str:
        return f"{day.month}月{day.day}日" if self.code == "zh" else f"{day.day} {day:%b}"

    def moment(self, when: float) -> str:
        local = datetime.fromtimestamp(when)
        return f"{self.day(local)} {local:%H:%M}"
