import pytest

from tests.mta.dovecot import VERSIONS, Dovecot

ANN = "ann@example.org"
# Each installs both sets of files, which must not undo each other.
RECIPES = {
    "dovecot.md": ["Learn from moved messages", "File spam into Junk"],
    "getting-started.md": ["4. Connect Dovecot"],
}


@pytest.mark.parametrize("page", RECIPES)
@pytest.mark.parametrize("version", VERSIONS)
def test_tagged_mail_is_filed_into_junk(version, page):
    def deliver(field):
        raw = f"{field}\nFrom: a@example.net\n\nhi\n".encode()
        done = dovecot.run(f"/usr/lib/dovecot/dovecot-lda -d {ANN}", stdin=raw)
        assert done.returncode == 0, (done.stderr, dovecot.log)
        return [imap.count(folder) for folder in ("INBOX", "Junk", "Unwanted")]

    with Dovecot(version) as dovecot:
        for heading in RECIPES[page]:
            dovecot.follow(page, heading)
        with dovecot.login(ANN) as imap:
            assert deliver("X-Spam-Status: No, score=4.9") == [1, 0, 0]
            assert deliver("X-Spam-Flag: YES") == [1, 1, 0], dovecot.log
            imap.create("Unwanted")  # marked as \Junk
            assert deliver("X-Spam-Flag: YES") == [1, 1, 1]
        assert not dovecot.mail_errors
