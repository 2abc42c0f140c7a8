"""Records and held mail for a made-up site, put straight into its store."""

from dataclasses import replace

from filters.verdict import Evidence
from milterd.config.history import QuarantineSettings
from milterd.site.history import History, Item
from milterd.site.quarantine import Quarantine
from milterd.site.records import Numbers, Record, first_number_at

ANN, BOB = "ann@example.org", "bob@example.org"
RAW = b"From: sales@supplier.example\r\nSubject: Quote\r\n\r\n.Dear Ann,\r\n.\r\nour prices.\r\n"
_numbers = Numbers()


def record(action="accept", at=None, **fields):
    usual = Record(
        _numbers.next() if at is None else first_number_at(at),
        action,
        score=7.0,
        evidence=(Evidence("NGRAM", 7.0, "the wording"),),
        sender="bounce@mail.supplier.example",
        recipients=(ANN,),
        author="sales@supplier.example",
        subject="Quote",
        client="192.0.2.7",
    )
    return replace(usual, **fields)


def add(store, action="accept", raw=None, **fields):
    """Returns the id, as `hold` does."""
    made = record(action, **fields)
    History(store.database).add([Item(made, raw)])
    return made.id


def hold(store, raw=RAW, **fields):
    made = record("quarantine", **fields)
    Quarantine(store.database).hold(made, raw, QuarantineSettings())
    return made.id
