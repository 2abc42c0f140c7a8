"""A week at a made-up company, for `milterd demo --console`.

The mail is model-written: a draw from the starter's corpus, the campaigns in `campaigns.mbox`, and
the demo's picture advert. Every verdict is a real one, but the model has seen much of this mail,
so it does better here than on real mail.
"""

import email.policy
import random
import time
from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from email.utils import parseaddr
from pathlib import Path
from typing import cast

from filters import STARTER_DIR
from filters.model import load_model, save_model
from milterd.policy.facts import Envelope
from milterd.policy.outbound import Hold
from milterd.service import Service
from milterd.site.history import History, Item
from milterd.site.operations import Operations
from milterd.site.quarantine import Quarantine
from milterd.site.records import Outcome, Record, first_number_at
from milterd.site.store import Store
from milterd.site.versions import STARTER, Version
from training.mailboxes.files import read_listed
from training.starter import CORPUS_DIR

DOMAIN = "example.org"
USERS = [f"{name}@{DOMAIN}" for name in ("finance", "sales", "purchasing", "hr", "support")]
QUARANTINE_AT = 10
HAM, SPAM = 620, 110
CAMPAIGN_SIZES = (34, 23, 16, 11, 7)
DEFERRALS, CORRECTIONS = 5, 12
MODEL_ID = "demo"
_FOLDER = Path(__file__).parent
_WEEKEND_SHARE = 0.4


def save_site_model(folder: Path) -> Path:
    """The starter never holds mail, so its filters are saved as if the site had trained them."""
    starter = load_model(STARTER_DIR)
    save_model(
        replace(starter, manifest=starter.manifest | {"starter": False, "id": MODEL_ID}), folder
    )
    return folder


async def fill(store: Store, service: Service, model_dir: Path) -> None:
    """`service` judges with the model of `save_site_model`."""
    chance = random.Random(0)
    judged = [(await _judge(service, raw, chance), raw, spam) for raw, spam in _mail(chance)]
    delivered = []
    for record, raw, _ in judged:
        if record.action == "quarantine":
            Quarantine(store.database).hold(record, raw, store.config.quarantine)
        else:
            delivered.append(Item(record, raw if record.action == "tag" else None))
    good = [record for record, _, spam in judged if not spam]
    bad = [record for record, _, spam in judged if spam]
    for record in chance.sample(good, DEFERRALS):
        earlier = first_number_at(record.time - 600)
        deferred = replace(record, number=earlier, action="defer", score=0.0, evidence=())
        delivered.append(Item(replace(deferred, note="next_hop", queued_as="")))
    History(store.database).add(delivered)
    _add_version(store, model_dir)
    _add_upkeep(store, good, bad)


def _mail(chance: random.Random) -> Iterator[tuple[bytes, bool]]:
    for kind, count in (("ham", HAM), ("spam", SPAM)):
        mboxes = sorted((CORPUS_DIR / kind).glob("*.mbox"))
        for raw in chance.sample([raw for mbox in mboxes for _, raw in read_listed(mbox)], count):
            yield raw, kind == "spam"
    for (_, raw), size in zip(read_listed(_FOLDER / "campaigns.mbox"), CAMPAIGN_SIZES, strict=True):
        for _ in range(size):
            yield raw.replace(b"{n}", b"%d" % chance.randint(2, 9)), True
    yield (_FOLDER / "5-picture-advert.eml").read_bytes(), True


async def _judge(service: Service, raw: bytes, chance: random.Random) -> Record:
    header = email.message_from_string(raw.decode(errors="replace"), policy=email.policy.default)
    name, author = parseaddr(str(header["From"] or ""))
    recipients = chance.sample(USERS, chance.choice((1, 1, 1, 2)))
    queue_id, client = f"{chance.getrandbits(40):010X}", f"192.0.2.{chance.randint(1, 254)}"
    envelope = Envelope(queue_id, client, sender=author, recipients=recipients)
    decision = (await service.check(envelope, raw)).decision
    return Record(
        first_number_at(_some_time(chance)),
        cast(Outcome, decision.action.name.lower()),
        decision.score,
        decision.evidence,
        sender=author,
        recipients=tuple(recipients),
        author=author,
        author_name=name,
        subject=str(header["Subject"] or ""),
        message_id=f"<{queue_id.lower()}@{author.rpartition('@')[2]}>",
        protocol="proxy",
        client=client,
        queue_id=queue_id,
    )


def _some_time(chance: random.Random) -> float:
    """Within the last seven days, and seldom at a weekend."""
    first = time.mktime((date.today() - timedelta(6)).timetuple())
    while True:
        when = chance.uniform(first, time.time())
        if date.fromtimestamp(when).weekday() < 5 or chance.random() < _WEEKEND_SHARE:
            return when


def _add_version(store: Store, folder: Path) -> None:
    """Its rates are those that were measured when the starter was trained."""
    rates = load_model(folder).manifest["rates"]
    ham, spam = rates["ham"], rates["spam"]
    flagged, caught = round(rates["ham_flagged"] * ham), round(rates["spam_caught"] * spam)
    summary = {
        "created": f"{datetime.now(UTC):%Y-%m-%d %H:%M}",
        "trained": {"ham": 0, "spam": 0, "starter": ham + spam},
        "candidate": {"ham": ham, "ham_flagged": flagged, "spam": spam, "spam_caught": caught},
    }
    store.versions.add(Version(MODEL_ID, STARTER, summary), folder, b"", keep=1)


def _add_upkeep(store: Store, good: list[Record], bad: list[Record]) -> None:
    """What an admin and a thief have done: reports on the closest calls, lists, a limited login."""
    admin = Operations(store)
    for record in sorted(bad, key=lambda record: record.score)[:CORRECTIONS]:
        admin.report(record.id, spam=True)
    for record in sorted(good, key=lambda record: -record.score)[: CORRECTIONS // 4]:
        admin.report(record.id, spam=False)
    admin.put("allow", ["supplier.example", "statements@bank.example"])
    admin.put("block", ["casino-bonus.example", "*@*.bulk-offers.example", "203.0.113.0/24"])
    admin.put("allow", ["invoices@freight.example"], USERS[0])
    stolen, since = f"intern@{DOMAIN}", time.time() - 2 * 3600
    victims = tuple(f"customer{number}@elsewhere.example" for number in range(100))
    burst = replace(bad[-2], number=first_number_at(since), action="tag", recipients=victims)
    burst = replace(burst, login=stolen, sender=stolen, author=stolen, outgoing=True)
    History(store.database).add([Item(burst)])
    store.logins.hold(stolen, Hold("spam", since, len(victims)))
