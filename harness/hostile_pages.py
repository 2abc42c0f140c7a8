"""Messages built to cost much in styles, drawings, links and names. Each has an advert.

Most stay just within the reading limits, where the work is greatest.
"""

from random import Random

from harness.hostile_text import ADVERT, HTML, PLAIN

OUR_DOMAIN, THEIR_DOMAIN = "example.org", "harbour-lamps.example"


def _each(pattern, count):
    """The pattern `count` times, with a new number at each @@."""
    return "".join(pattern.replace("@@", str(number)) for number in range(count))


def _page(sheet="", body=""):
    return HTML + f"<style>{sheet}</style><p>".encode() + ADVERT + f"</p>{body}".encode()


def many_rules():
    yield _page(_each(".c@@ b{color:#00@@}", 15_000), _each("<i class=c@@><b>a</b></i>", 15_000))
    yield _page(_each("*{color:#@@}", 20_000), "<i>a</i>" * 20_000)
    yield _page(_each("[a*='@@']{display:none}", 300), f"<i a={'x' * 9000}>a</i>" * 100)
    yield _page(_each("i@@,", 100_000) + "b{display:none}", "<b>a</b>")


def costly_selectors():
    deep, wide = "<div>" * 900 + "a", "<i>a</i>" * 20_000
    yield _page(_each("div " * 200 + "b@@{display:none}", 500), deep)
    yield _page(_each("i~i~i~i~i~b@@{display:none}", 500), wide)
    yield _page(_each("i:nth-last-child(@@n+1){color:red}", 500), wide)
    yield _page(_each("div:has(div div div b@@){display:none}", 500), deep)
    yield _page(":not(" * 150 + "div div div b" + ")" * 150 + "{display:none}", deep)
    yield _page("div:nth-child(n of div div div div div div b div){display:none}", deep)
    yield _page("i:nth-child(n of :nth-child(n of :nth-child(n of i))){color:red}", wide[:4000])
    yield _page("div:is(b *, b>* * * * * * *){display:none}", deep)
    yield _page("div:is(b\tdiv\tdiv\tdiv\tdiv\tdiv\tdiv){display:none}", deep)
    yield _page("div:\\68 as(div div div div div b){display:none}", deep)


def nested_rules():
    yield _page("@media screen{" * 60_000)
    yield _page("a,b{& & &{" * 60_000)
    yield _page("i{" + "color:red;" * 50_000 + "}", "<i>a</i>" * 20_000)


def many_variables():
    doubling = "".join(f"--v{n + 1}:{f'var(--v{n})' * 15};" for n in range(199))
    uses = _each("<i style='--w:@@;color:var(--v199);margin:var(--v198)'>a</i>", 14_000)
    yield _page(f"body{{--v0:red;{doubling}}}", uses)
    sides = "color:var(--v199);margin:var(--v198);" * 10
    yield _page(f"body{{--v0:red;{doubling}}}i{{{sides}}}", _each("<i style=--w:@@>a</i>", 14_000))


def many_styles():
    yield _page(body=_each("<i style='color:#@@;opacity:.@@'>a</i>", 19_000))
    yield _page(f"i::before{{content:'{'a ' * 1900}'}}", "<i></i>" * 50_000)
    yield _page(body=_each(f"<i style='width:{'calc(' * 30}@@px{')' * 30}'>a</i>", 4_000))
    yield _page("i{all:unset}", _each("<i style='all:initial;top:-@@px'>a</i>", 15_000))


def many_pages():
    """Each is within the limits of one page."""
    rules = _each("[a@@]{color:red}", 150) + "i{color:red}" * 300
    yield _parts(PLAIN + ADVERT, *[_page(rules, "<i>a</i>" * 400)] * 100)
    fonts = _each("<p><b id=@@>", 300) + "<p>a" * 390
    yield _parts(PLAIN + ADVERT, *[_page(body=fonts)] * 150)
    yield _page(_each("[a@@]{color:red}", 5_000), fonts)
    named = b"Content-Disposition: attachment; filename=a.html\r\n"
    for count in (8, 50):
        for body in (fonts, f"<style>{rules * 2}</style>{'<i>a' * 900}"):
            files = (named + _page(body=f"{number}{body}") for number in range(count))
            yield _parts(PLAIN + ADVERT, *files)


def drawn_in_characters():
    random = Random(0)
    lines = ["".join(random.choices(" ▀▄█⣿⡇⠛", k=400)) for _ in range(200)]
    drawings = ("\n".join(lines) + "\nword\n") * 4
    yield PLAIN + ADVERT + b"\n" + drawings.encode()
    yield _page(body=f"<pre>{drawings}</pre>")
    small = PLAIN + (("\n".join(line[:12] for line in lines[:6]) + "\nword\n") * 4).encode()
    yield _parts(PLAIN + ADVERT, *[small] * 1_000)
    tall = PLAIN + ("█ █ █\n" * 100 + "█" * 400 + "\nword\n").encode() * 4
    yield _parts(PLAIN + ADVERT, *[tall] * 150)


def drawn_in_cells():
    random = Random(0)
    cells = ("<td bgcolor=#000>", "<td>")
    rows = "".join("<tr>" + "".join(random.choices(cells, k=140)) for _ in range(140))
    yield _page(body=f"<table>{rows}</table>" * 4)
    spans = "<table>" + "<tr><td bgcolor=#000 colspan=399 rowspan=9><td>" * 400 + "</table>"
    yield _page(body=spans * 40)
    yield _parts(PLAIN + ADVERT, *[HTML + spans.encode()] * 40)


def _parts(*parts):
    body = b"".join(b"--b\r\n" + part + b"\r\n" for part in parts)
    return b"Content-Type: multipart/mixed; boundary=b\r\n\r\n" + body + b"--b--\r\n"


def many_links():
    yield _page(body=_each("<a href=//h@@.example/>www.b@@.example</a>", 20_000))
    yield _page(body="<base href=mailto:a>" + _each("<a href=@@>a</a>", 50_000))
    yield PLAIN + ADVERT + _each(" http://h@@.example/login", 35_000).encode()
    yield _parts(PLAIN + ADVERT, *[HTML + _each("<a href=//h@@.cn>a</a>", 20).encode()] * 1_900)


def long_links():
    inner = "http://a.example/?u=" * 390
    hosts = ("a." * 3_900, "a-" * 3_900, "а" * 3_900, "xn--" + "a" * 7_800, "1" * 7_800)
    for url in (inner, *(f"http://{host}@@.{OUR_DOMAIN}.cn/login" for host in hosts)):
        yield _page(body=_each(f"<a href='{url}@@'>{url[:100]}</a>", 100))


def _from(fields):
    asking = "\nUrgent: our bank account has changed. Please pay today, and verify your password."
    return fields.encode() + b"\r\n" + PLAIN + ADVERT + asking.encode()


def long_names():
    for word in (
        "Ann Lee ",
        "陈",
        "a",
        "a.",
        "ann@example.org ",
        "CEO, ",
        "é\u0301",
        "(",
        "\ufdfa",
    ):
        name = word * (15_000 // len(word.encode()))
        fields = ("From", "Sender", "Reply-To", "To", "Cc")
        yield _from("\r\n".join(f'{field}: "{name}" <ann@{OUR_DOMAIN}.cn>' for field in fields))


def long_addresses():
    for word in ("a", "a.", "a-", "а", "xn--a", "rn", "example.org.", "+"):
        run = word * (7_000 // len(word.encode()))
        for address in (f"{run}@{run}.com", f"{run}@gmail.com", f"{run}@{run}.{OUR_DOMAIN}"):
            yield _from(f"From: Ann Lee <{address}>\r\nReply-To: {address}x\r\nTo: {address}")


def many_fields():
    sender = f"From: Ann Lee <ann@{THEIR_DOMAIN}>\r\n"
    for field in (
        "To: Bo <b@@@example.org>",
        "Reply-To: b@@@examp1e.org",
        "From: Ann Lee <a@@@example.org>",
        "References: <@@@example.org>",
        "Received: from a@@.example ([192.0.2.1]) by mx.example.org",
        f"Authentication-Results: mx.{OUR_DOMAIN}; dkim=pass header.d=a@@.example",
    ):
        yield _from(sender + _each(field + "\r\n", 20_000).rstrip())
    for word in ("(", "dkim=pass header.d=a.example;", '"'):
        field = f"Authentication-Results: mx.{OUR_DOMAIN}; {word * (8_000 // len(word))}\r\n"
        yield _from(sender + (field * 30).rstrip())
