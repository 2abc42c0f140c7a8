"""Tell telephone, QQ and bank card numbers from order numbers, dates and prices.

A number counts by its shape (the numbering plans of the mainland, Taiwan and Hong Kong; the Luhn
check of ISO/IEC 7812), or, where the shape says little, by the label before it.
"""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

from filters.outline import kinds_table, outline

LABEL_REACH = 18  # characters before a number in which its label is looked for
MAX_GROUPS = 6  # space-separated groups in one number

_KINDS = kinds_table("x", {"0": "0-9０-９", "-": " ().（）\u3000－–—-"})
_RUN = re.compile(rb"0[0-]{3,80}0")  # in the outline
_DASHES = str.maketrans("–—", "--")
_LIST_NUMBER_OR_EXTENSION = re.compile(
    r"^\d\.(?=\d{11}$)|(?<=-\d{8})-\d{1,4}$|(?<=-\d{7})-\d{1,4}$"
)
_NOT_DIGIT = re.compile(r"[^0-9]")
_LABEL = re.compile(
    r"(?:(?P<qq>qq群?|扣扣|q[号號群])"
    r"|(?P<wechat>[微薇威v]信|wechat|\b[vw]x)"
    r"|(?P<telephone>[电電][话話联聯询]?|手[机機]|[热熱专專][线線]|[传傳]真|[联聯][系繫絡]|[询詢]|[详詳][讯訊]"
    r"|[拨撥]打?|致[电電]|[来來][电電]|\b(?:tel|phone|call|fax|mobile|whatsapp))"
    r"|(?P<other>[订訂运運]?[单單][号號]|[订訂][单單]|[编編票流证證][号號水]|[证證验驗][码碼]|金[额額]"
    r"|[$¥￥£€#]|\b(?:order|invoice|tracking|ref|id|rmb|isbn)))"
    r"(?:[号號][码碼]?|方式| ?no\b| ?number| us| me| on| at)?(?: is|[是为為])?[\W_]{0,4}$"
)
_UNIT = re.compile(r" ?[万萬亿]?[元圆圓块%]|[a-z@]|\.[0-9]")
_DATE = re.compile(
    r"(?:19|20)\d\d(?:[-.]\d\d?[-.]\d\d?(?!\d)|[- ](?:19|20)\d\d$|(?:0\d|1[0-2])[0-3]\d$)"
    r"|\d\d?[-.]\d\d?[-.](?:19|20)\d\d(?!\d)"
)
_DECIMAL_OR_ADDRESS = re.compile(r"\d+\.\d{1,2}|\d{1,3}(?:\.\d{1,3}){3}")
_MOBILE = re.compile(
    r"(?:(?:00)?860?|0)?(1[3-9]\d{9})"  # mainland
    r"|(?:(?:00)?8860?|0)(9\d{8})"  # Taiwan
    r"|(?:00)?852([4-79]\d{7})"  # Hong Kong
)
_LANDLINE = re.compile(
    r"(?:(?:00)?860?|0)((?:10|2\d)[2-9]\d{7}|[3-9]\d\d[2-9]\d{6,7})"  # mainland
    r"|(?:(?:00)?8860?|0)([2-8]\d{7,8})"  # Taiwan
    r"|(?:00)?852([238]\d{7})"  # Hong Kong
)
_SERVICE_LINE = re.compile(r"[48]00\d{7}")
_HONG_KONG_LOCAL = re.compile(r"[235679]\d{3} \d{4}")
_HONG_KONG_MOBILE = re.compile(r"9\d{7}")  # no landline of the mainland or Taiwan starts so
_NORTH_AMERICAN = re.compile(r"(?:1[ .-]\(?)?[2-9]\d\d(?:\) ?|[.-])\d{3}[.-]\d{4}")
_CARD = re.compile(r"[3-69]\d{14,18}")
_CARD_GROUPS = re.compile(r"\d+|\d{4}(?:[ -]\d{1,15})+")
_QQ_DIGITS = range(5, 12)
_TELEPHONE_DIGITS = range(7, 16)


def find_numbers(text: str) -> Iterator[tuple[str, str]]:
    """The kind and digits of each contact number in a lower-case text."""
    for place in _RUN.finditer(outline(text, _KINDS)):
        if place[0].count(b"0") < _QQ_DIGITS.start:  # the shortest of all
            continue
        start, end = place.span()
        before = text[max(0, start - LABEL_REACH) : start]
        yield from _numbers_after(before, text[start:end], bool(_UNIT.match(text, end)))


@lru_cache(maxsize=256)  # a message is searched twice, as it was written and folded
def _numbers_after(before: str, run: str, has_unit: bool) -> tuple[tuple[str, str], ...]:
    labelled = _LABEL.search(before)
    label = labelled.lastgroup if labelled else None
    if label == "other":
        return ()
    if label is None:
        last = before[-1:]
        if has_unit or (last.isascii() and last.isalpha()):
            return ()
        label = "international" if last in ("+", "＋") else None
    return tuple(_numbers_of_run(unicodedata.normalize("NFKC", run).translate(_DASHES), label))


def passes_luhn(digits: str) -> bool:
    doubled = sum(sum(divmod(2 * int(digit), 10)) for digit in digits[-2::-2])
    return (doubled + sum(map(int, digits[::-2]))) % 10 == 0


def _numbers_of_run(run: str, label: str | None) -> Iterator[tuple[str, str]]:
    """A space may stand inside a number or between two, so take the longest reading first."""
    if label is None and _HONG_KONG_LOCAL.fullmatch(run) and not _DATE.match(run):
        yield "telephone" if run[0] in "23" else "mobile", run.replace(" ", "")
        return
    groups = run.split()
    start = 0
    while start < len(groups):
        for end in range(min(len(groups), start + MAX_GROUPS), start, -1):
            if number := _classify(" ".join(groups[start:end]), label):
                yield number
                start = end - 1
                break
        start += 1


def _classify(written: str, label: str | None) -> tuple[str, str] | None:
    written = _LIST_NUMBER_OR_EXTENSION.sub("", written)
    digits = _NOT_DIGIT.sub("", written)
    is_account = label == "qq" or (label == "wechat" and not _MOBILE.fullmatch(digits))
    if label and is_account and written.isdigit() and len(digits) in _QQ_DIGITS:
        return label, digits
    if len(digits) < _TELEPHONE_DIGITS.start:
        return None
    if _DATE.match(written) or _DECIMAL_OR_ADDRESS.fullmatch(written):
        return None
    for kind, plan in (("mobile", _MOBILE), ("telephone", _LANDLINE)):
        if match := plan.fullmatch(digits):
            return kind, _as_dialled_at_home(match)
    if _CARD.fullmatch(digits) and _CARD_GROUPS.fullmatch(written) and passes_luhn(digits):
        return "bank card", digits
    if label == "telephone" and _HONG_KONG_MOBILE.fullmatch(digits):
        return "mobile", digits
    announced = label in ("telephone", "international") and len(digits) in _TELEPHONE_DIGITS
    if announced or _SERVICE_LINE.fullmatch(digits) or _NORTH_AMERICAN.fullmatch(written):
        return "telephone", digits
    return None


def _as_dialled_at_home(match: re.Match[str]) -> str:
    """Mainland mobiles and Hong Kong numbers have no trunk prefix; the others start with 0."""
    mainland, taiwan, hong_kong = match.groups()
    if mainland:
        return str(mainland if match.re is _MOBILE else "0" + mainland)
    return str(hong_kong or "0" + taiwan)
