"""Mi & Guo's five properties of a raw text, and the points that make spam "typical".

Their points suit one SMS. Long mail would pass any threshold on nouns alone, so past the length
of an SMS the counts are rates. Limit: the first MAX_CHARACTERS are read.
"""

from typing import NamedTuple

from filters.document import Document
from filters.properties.characters import count_oddities
from filters.properties.contacts import Contact, find_contacts
from filters.segmentation import MAX_CHARACTERS, Dictionary, segment

__all__ = ["Contact", "Properties", "find_contacts", "measure_properties"]

NOUN_POINTS = 0.1
SPECIAL_POINTS = 0.1
DISGUISE_POINTS = 1.0
CONTACT_POINTS = {
    "mobile": 1.0,
    "bank card": 1.0,
    "telephone": 0.5,
    "qq": 0.5,
    "wechat": 0.5,
    "email": 0.5,
    "url": 0.5,
}
# Nouns and symbols fill any text. Contacts and disguises come a few to a whole advert.
SMS_LENGTH = 70
ADVERT_LENGTH = 500


class Properties(NamedTuple):
    length: int
    nouns: int
    contacts: tuple[Contact, ...]  # the paper's "sensitive information"
    special: int
    disguises: int  # the paper's "anti-interception"

    def counts(self) -> tuple[float, ...]:
        """The five properties as numbers, scaled for long texts."""
        per_sms, per_advert = self._scales()
        return (
            self.length,
            self.nouns * per_sms,
            len(self.contacts) * per_advert,
            self.special * per_sms,
            self.disguises * per_advert,
        )

    def points(self) -> tuple[float, ...]:
        """What each of the five scores. Length scores nothing."""
        per_sms, per_advert = self._scales()
        return (
            0.0,
            NOUN_POINTS * self.nouns * per_sms,
            sum(CONTACT_POINTS[contact.kind] for contact in self.contacts) * per_advert,
            SPECIAL_POINTS * self.special * per_sms,
            DISGUISE_POINTS * self.disguises * per_advert,
        )

    def _scales(self) -> tuple[float, float]:
        return (
            SMS_LENGTH / max(self.length, SMS_LENGTH),
            ADVERT_LENGTH / max(self.length, ADVERT_LENGTH),
        )


def measure_properties(document: Document, dictionary: Dictionary) -> Properties:
    raw = document.text[:MAX_CHARACTERS]
    special, disguises = count_oddities(raw, dictionary.words)
    words = segment(document.folded, dictionary)
    contacts = tuple(find_contacts(raw))
    return Properties(len(raw), words.nouns, contacts, special, disguises + words.misspellings)
