"""Fills in the templates. HTML is escaped, and no value can hold a control or reorder text."""

import time

from jinja2 import Environment, PackageLoader, StrictUndefined, select_autoescape
from markupsafe import Markup

from milterd.console.language import Language
from milterd.escaping import printable


def _harmless(value: object) -> object:
    if not isinstance(value, str) or isinstance(value, Markup):
        return value
    return "\n".join(map(printable, value.replace("\r", "").replace("\t", " ").split("\n")))


templates = Environment(
    loader=PackageLoader("milterd.console"),
    autoescape=select_autoescape(disabled_extensions=["txt"], default=True),
    undefined=StrictUndefined,
    finalize=_harmless,
    trim_blocks=True,
    lstrip_blocks=True,
)
templates.filters |= {
    "number": "{:,}".format,
    "score": lambda score: f"{score:z.1f}".replace("-", "−"),
    "points": lambda score: f"{score:+z.1f}".replace("-", "−"),
    "percent": lambda count, total: f"{count / total:.1%}" if total else "–",
    "exact_time": lambda when: time.strftime("%Y-%m-%d %H:%M:%S %Z", time.localtime(when)),
}


def render(name: str, language: Language, **values: object) -> str:
    return templates.get_template(name).render(values, _=language)
