"""The part of policy that needs the message's content, and so runs in a worker.

Errors: InputError for a blocked phrase of which folding leaves nothing, or an unknown file type.
"""

from collections.abc import Iterator

from filters.document import Document
from filters.errors import InputError
from filters.reading.file_types import GROUPS, SYNONYMS, TYPES
from filters.verdict import Evidence, Verdict
from milterd.config.policy import Policy
from milterd.policy.authentication import vouched_domains
from milterd.policy.facts import Findings
from milterd.policy.names import canonical, widening
from milterd.policy.origins import BLOCK_SCORE
from milterd.policy.phrases import Phrases


class ContentRules:
    def __init__(self, policy: Policy) -> None:
        self._phrases = Phrases(policy.block.phrases)
        self._hosts = frozenset(map(canonical, policy.block.link_hosts))
        self._file_types = {t: name for name in policy.block.file_types for t in _types(name)}
        self._authserv_ids = frozenset(name.lower() for name in policy.authserv_ids)

    def examine(self, document: Document, verdict: Verdict, sketch: bytes | None) -> Findings:
        message = document.message
        results = message.authentication_results if self._authserv_ids else ()
        return Findings(
            verdict,
            author=message.sender,
            vouched=vouched_domains(results, self._authserv_ids),
            blocks=tuple(self._blocks(document)),
            sketch=sketch,
        )

    def _blocks(self, document: Document) -> Iterator[Evidence]:
        if phrase := self._phrases.find(document.folded):
            yield Evidence("BLOCK_PHRASE", BLOCK_SCORE, f"blocked phrase: {phrase}")
        for link in document.message.links if self._hosts else ():
            if listed := self._hosts.intersection(widening(link.host)):
                yield Evidence("BLOCK_LINK", BLOCK_SCORE, f"blocked link host: {min(listed)}")
                break
        if blocked := self._file_types.keys() & document.message.file_types:
            name = self._file_types[min(blocked)]
            yield Evidence("BLOCK_FILE", BLOCK_SCORE, f"blocked file type: {name}")


def _types(name: str) -> frozenset[str]:
    key = name.lower().removeprefix(".")
    key = SYNONYMS.get(key, key)
    if key in GROUPS or key in TYPES:
        return GROUPS.get(key, frozenset({key}))
    raise InputError(
        f"policy.block.file_types: {name!r} is not known. The groups are {', '.join(GROUPS)}; "
        f"the types are {', '.join(sorted(TYPES))}"
    )
