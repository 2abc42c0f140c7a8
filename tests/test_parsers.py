"""Properties of the parsers that read what strangers and other programs wrote.

MIME, inline styles, links, pictures, the protocols and saved mail have theirs beside their tests.
"""

import base64

from hypothesis import given
from hypothesis import strategies as st

from filters.attachments.budget import MESSAGE_WORK, Budget
from filters.attachments.readers import needs_child, reader_of
from filters.reading import zips
from filters.reading.drawn_codes import codes_in_text
from filters.reading.file_types import identify
from filters.reading.html import render
from filters.reading.readers import EVERYONE, matching
from filters.reading.signature import MAX_BYTES, before_signature
from filters.reading.spam_tags import unwrap_report
from harness.hostile_files import zipped
from milterd.policy.authentication import vouched_domains
from milterd.site.aliases import MAX_ALIASES, read_delivery
from milterd.site.list_files import read_list_file
from tests.filters.attachments.files import PROGRAM, sample
from tests.people_mail import ANN, firm, judged, taught_by
from training.mailboxes.roles import Role, decoded, role_of


def joined(pieces, most=20):
    return st.lists(st.sampled_from(pieces), max_size=most).map("".join)


def damaged(data, edits):
    for place, dropped, inserted in edits:
        place %= len(data) + 1
        data = data[:place] + inserted + data[place + dropped :]
    return data


SYNTAX = [*(bytes([mark]) for mark in b'\0\xff\n <>"\\()[]@;:,=&/'), b"=?gbk?q?=FF?=", b"xn--"]
EDITS = st.lists(
    st.tuples(st.integers(0, 5000), st.integers(0, 9), st.sampled_from(SYNTAX) | st.binary()),
    max_size=5,
)
FEATURES = ["(max-width:600px)", "(min-width:40em)", "(width>=1e999px)", "(hover)", "print"]
FEATURES += ["(prefers-color-scheme:dark)", "screen", "yahoo"]
SELECTORS = [*".#[]()>+~,*&=\\\"' {}", "p", "b", "div", ".a", ":not(", ":hover", "::after"]
SELECTORS += [":nth-child(", "2n+1", "\\31 ", "@media ", "@supports ", "/*", *FEATURES]
HEADER = (
    "Delivered-To: ann@acmetools.com\nX-Original-To: sales@acmetools.com\n"
    "Received: from a (a [192.0.2.1]) by mx for <sales@acmetools.com>; Mon\n"
    'From: "王建国 (CEO)" <wang@acrnetools.com>\nReply-To: x1@gmail.com\nIn-Reply-To: <1@a>\n'
    'To: "Lee, Ann" <ann@acmetools.com>, team: a@b.example;\nMessage-ID: <2@b>\n\n'
    "Please process a wire transfer, at https://acmetools.com.evil.example/\n"
).encode()
PEOPLE = firm()
ODT = zips.open_zip(sample("advert.odt"))
WORDS = st.text("ab发票", min_size=1, max_size=8)


@given(st.lists(st.sampled_from(FEATURES), min_size=1, max_size=4).map(" and ".join))
def test_a_negated_media_query_holds_for_the_other_readers(query):
    surely, maybe = matching(query)
    assert surely & ~maybe == 0
    assert matching(f"not {query}") == (EVERYONE & ~maybe, EVERYONE & ~surely)


@given(joined(SELECTORS))
def test_a_rule_that_hides_nothing_loses_no_text_whatever_its_selector(selector):
    page = f"<style>{selector}{{color:red}}</style><div class=a><p>one<p><b>two</b></div>"
    assert render(page).text.split() == ["one", "two"]


@given(st.lists(joined([*"█▀▄■□⣿ ", "██"], 40), max_size=30))
def test_a_random_drawing_is_no_code(lines):
    assert codes_in_text("\n".join(lines)) == []


@given(st.lists(st.sampled_from(["", "--", "Ann Lee", "此致", "a@b.example", "word " * 30])))
def test_a_signature_is_a_short_end_of_the_body(lines):
    body = "\n".join(["The samples arrived.", *lines, "Tel 13800138000"])
    own = before_signature(body)
    assert own and body.startswith(own)
    assert len(body[len(own) :].replace("\n", "").encode()) <= MAX_BYTES


@given(st.text(max_size=20), st.binary(max_size=50))
def test_no_name_hides_a_program(name, rest):
    assert identify(name, PROGRAM + rest).type == "exe"


@given(st.dictionaries(WORDS, st.binary(min_size=1), min_size=1, max_size=5))
def test_a_zip_gives_back_its_files(files):
    content = reader_of("zip", in_child=False)(zipped(files), Budget(MESSAGE_WORK))
    assert {member.name: member.data for member in content.members} == files


@given(EDITS)
def test_a_damaged_zip_gives_no_more_than_it_held(edits):
    file = damaged(zipped({"a.txt": b"one" * 9, "发票.txt": b"two" * 9}), edits)
    if not needs_child("zip", file):
        content = reader_of("zip", in_child=False)(file, Budget(MESSAGE_WORK))
        assert sum(len(member.data) for member in content.members) <= 54


@given(EDITS)
def test_damaged_xml_in_a_sound_zip_stays_within_the_budget(edits):
    parts = {"mimetype": ODT.read("mimetype"), "content.xml": ODT.read("content.xml")}
    parts["content.xml"] = damaged(parts["content.xml"], edits)
    budget = Budget(MESSAGE_WORK)
    content = reader_of("odt", in_child=False)(zipped(parts), budget)
    assert len(content.text) < len(parts["content.xml"]) and budget.spent < MESSAGE_WORK / 10


@given(joined([*';=()"\\ /', "mx", "dkim=pass", "spf=pass", " header.d=a.example"]))
def test_another_servers_results_vouch_for_nothing(rest):
    assert vouched_domains([f"other.example;{rest}"], ["mx"]) == vouched_domains([], ["mx"])


@given(EDITS)
def test_no_header_gets_more_than_a_tag_out_of_the_people_rules(edits):
    raw = damaged(HEADER, edits)
    assert -16 <= judged(raw, score=-8.0, people=PEOPLE).score <= 5.5 + 1e-9
    firm().add(taught_by(raw))


@given(EDITS)
def test_aliases_can_be_stored_and_are_not_the_reporter(edits):
    aliases = read_delivery(damaged(HEADER, edits)).aliases_of(ANN)
    assert ANN not in aliases and len(aliases) <= MAX_ALIASES
    assert all(alias.isprintable() for alias in aliases)


@given(EDITS)
def test_a_wrapper_without_spamassassins_fields_stays_whole(edits):
    enclosed = b"\n--b\nContent-Type: message/rfc822; x-spam-type=original\n\n"
    raw = damaged(HEADER + enclosed + HEADER + b"\n--b--\n", edits)
    assert unwrap_report(raw) == raw


@given(EDITS)
def test_what_is_imported_can_be_exported_and_imported_again(tmp_path_factory, edits):
    file = tmp_path_factory.mktemp("lists") / "whitelist.map"
    lines = b"blacklist_from *@a.example b@c.example # d\n[2001:db8::]/32 2.0\n.top\n"
    file.write_bytes(damaged(lines, edits))
    kinds = read_list_file(file, None).kinds
    file.write_text(
        "".join(f"{kind} {entry}\n".replace("#", "\\#") for entry, kind in kinds.items())
    )
    assert read_list_file(file, None) == (kinds, [])


@given(st.text(st.characters(min_codepoint=128, codec="utf-8"), min_size=1))
def test_folder_names_are_decoded_from_modified_utf7(name):
    run = base64.b64encode(name.encode("utf-16-be"), b"+,").decode().rstrip("=")
    assert decoded(f"a&-&{run}-") == f"a&{name}"


@given(st.lists(st.text(max_size=12), max_size=3))
def test_nothing_below_trash_is_learned(names):
    assert role_of(("Trash", *names)) is Role.NEITHER
