"""All the mail that a retrain learns from: the corpus, folders, remembered spam and reports.

One person has one name throughout, whether they spoke by a report or by a folder.

Errors: InputError or OSError for mail that cannot be read; StoreError from the database.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, partial
from itertools import chain

from filters.errors import InputError
from milterd.config.learning import Imap
from milterd.policy.names import user_key
from milterd.policy.reporters import ADMIN, Report
from milterd.site.junk_memory import JunkMemory
from milterd.site.sent_mail import SentMail
from milterd.site.store import Store
from training.examples import Example
from training.mailboxes.filing import LABELLED, Use
from training.mailboxes.inputs import Labelled
from training.mailboxes.owners import same_person
from training.mailboxes.text_files import lines_of, read_text_file
from training.progress import progress
from training.retrain.samples import Sample, Trust
from training.retrain.sources import Mailbox, at_most, corpus_mail, mailbox_mail, maildirs


def labelled_mail(store: Store) -> list[Sample]:
    settings, prefix = store.config.training, store.config.policy.subject_prefix
    ignored = list(map(user_key, settings.ignore_users))

    @cache
    def is_heard(person: str) -> bool:
        return person == ADMIN or not any(same_person(person, other) for other in ignored)

    store.reports.expire()
    reports = [report for report in store.reports.all() if is_heard(report.reporter)]
    sources = [maildirs(settings.mailboxes), *map(imap_mailboxes, settings.imap)]
    sources = [[box for box in mailboxes if is_heard(box.owner)] for mailboxes in sources]
    everything = chain(
        corpus_mail(settings.ham, settings.spam, prefix),
        (sample for sample in _filed_mail(store, sources, reports) if is_heard(sample.owner)),
        _reported_mail(store, reports),
    )
    return _one_name_each(at_most(progress(everything, "reading"), settings.max_messages))


def imap_mailboxes(settings: Imap) -> list[Mailbox]:
    from training.mailboxes.imap import Server, imap_folders

    listed = lines_of(read_text_file(settings.users_file)) if settings.users_file else []
    users = dict.fromkeys(filter(None, map(str.strip, [*settings.users, *listed])))
    if not users:
        raise InputError(f"{settings.users_file}: names no user")
    assert settings.password_file
    server = Server(
        *(settings.host, settings.port, settings.tls, settings.ca_file),
        *(settings.master_user, settings.password_file),
    )
    return [Mailbox(user_key(user), partial(imap_folders, server, user)) for user in users]


def _filed_mail(
    store: Store, sources: list[list[Mailbox]], reports: list[Report]
) -> Iterator[Sample]:
    memory, prefix = JunkMemory(store), store.config.policy.subject_prefix
    sent_mail = SentMail(store)
    for mailboxes in sources:
        for owner, mail in mailbox_mail(mailboxes, memory.wanted):
            memory.note(owner, mail)
            if mail.use in LABELLED:
                example = Example.of(Labelled.of_filed(mail), prefix)
                if mail.use is Use.SENT:
                    sent_mail.note(owner, mail.raw)
                yield Sample.of(example, Trust.USER, owner, None, mail.folder, mail.use is Use.SENT)
    sent_mail.save()
    for owner, example in memory.save(reports):
        yield Sample.of(example, Trust.USER, owner)


def _reported_mail(store: Store, reports: list[Report]) -> Iterator[Sample]:
    by_message = defaultdict(list)
    for report in reports:
        by_message[report.digest].append(report)
    for digest, reports in by_message.items():
        raw = store.reports.raw(digest)
        if raw is None:  # forgotten meanwhile
            continue
        example = Example.of(Labelled(digest, raw, spam=False), store.config.policy.subject_prefix)
        for report in reports:
            trust = Trust.ADMIN if report.reporter == ADMIN else Trust.USER
            labelled = replace(example, spam=report.spam)
            yield Sample.of(labelled, trust, report.reporter, report.reported)


def _one_name_each(samples: list[Sample]) -> list[Sample]:
    """Where both ann and ann@example.org have spoken, both are called ann."""
    logins = {sample.owner for sample in samples} - {ADMIN}
    return [
        replace(sample, owner=login)
        if (login := sample.owner.partition("@")[0]) in logins
        else sample
        for sample in samples
    ]
