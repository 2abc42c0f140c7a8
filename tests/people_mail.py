"""Mail of a made-up firm, acmetools.com, and the policy's answer to it without a daemon."""

from email.message import EmailMessage

from filters.document import Document
from filters.reading import read_message
from filters.verdict import Evidence, Verdict
from milterd.config.policy import Policy, Site
from milterd.policy.content import ContentRules
from milterd.policy.decision import Rules
from milterd.policy.facts import Envelope, Snapshot
from milterd.policy.lessons import lessons
from milterd.policy.parties import read_parties
from milterd.policy.people import People
from milterd.policy.person_names import protected_names

ANN, BOSS, SUPPLIER = "ann@acmetools.com", "wang@acmetools.com", "maria@northwind.com"
POLICY = Policy(authserv_ids=("mx",))


def letter(author, body="The samples arrived.", to=ANN, **fields):
    mail = EmailMessage()
    for name, value in {"From": author, "To": to, "Subject": "Hello", **fields}.items():
        mail[name.replace("_", "-")] = value
    mail.set_content(body)
    return mail.as_bytes()


def findings_of(raw, evidence=(), outgoing=False, site=None):
    document = Document.of(read_message(raw))
    findings = ContentRules(POLICY).examine(document, Verdict(tuple(evidence)), None)
    protected = protected_names(site.people if site else ())
    findings.parties = read_parties(document, raw, outgoing, protected)
    return findings


def taught_by(raw, people=None, site=None, **envelope):
    found = findings_of(raw, outgoing=True)
    recipients = list(read_message(raw).recipients)
    envelope = Envelope(
        **{"user": "ann", "sender": found.author, "recipients": recipients} | envelope
    )
    return lessons(found.author, found.parties, envelope, site or Site(), people or People())


def firm():
    people = People()
    for author in (f"王建国 <{BOSS}>", f"Ann Lee <{ANN}>"):
        to = f"Maria Keller <{SUPPLIER}>, pal@gmail.com"
        people.add(taught_by(letter(author, to=to, Message_ID="<1@acmetools.com>"), people))
    return people


def judged(raw, score=-8.0, people=None, site=None, signs=(), **envelope):
    found = findings_of(raw, (Evidence("NGRAM", score, ""), *signs), site=site)
    envelope = Envelope(**{"recipients": [ANN]} | envelope)
    return Rules(POLICY, site).decide(found, envelope, Snapshot(people=people or firm()))
