"""The console's admins: their passwords, their sessions, and the throttle on logging in.

A password is kept as an scrypt key (RFC 7914, at OWASP's cost), and a session as the hash of its
token, so a copy of the store opens nothing. Hosts that share the store share the throttle.

Errors: InputError for a bad name or password; Throttled; StoreError from the database.
Limits: in THROTTLE_SECONDS, MAX_CLIENT_FAILURES from one address and MAX_NAME_FAILURES on one name.
"""

import hashlib
import hmac
import ipaddress
import re
import secrets
import time
import unicodedata
from typing import NamedTuple

from filters.errors import InputError
from milterd.config import Config
from milterd.site.database import Database

MIN_PASSWORD, MAX_PASSWORD = 8, 1024
MAX_NAME = 64
SESSION_SECONDS = 12 * 3600
THROTTLE_SECONDS = 15 * 60
MAX_CLIENT_FAILURES, MAX_NAME_FAILURES = 5, 20
_NAME = re.compile(rf"\w[\w.@-]{{0,{MAX_NAME - 1}}}")


class Throttled(InputError):
    """There were too many wrong passwords, so this one was not tried."""


class Admin(NamedTuple):
    name: str
    last_login: float | None


def create_tables(database: Database, config: Config) -> None:
    database.run(
        "CREATE TABLE admins (name TEXT PRIMARY KEY, salt TEXT NOT NULL, scrypt TEXT NOT NULL,"
        " last_login DOUBLE PRECISION, last_network TEXT)"
    )
    database.run(
        "CREATE TABLE admin_sessions (token_hash TEXT PRIMARY KEY, name TEXT NOT NULL,"
        " expires DOUBLE PRECISION NOT NULL)"
    )
    database.run(
        "CREATE TABLE login_failures (name TEXT NOT NULL, network TEXT NOT NULL,"
        " tried DOUBLE PRECISION NOT NULL)"
    )


def new_token() -> str:
    return secrets.token_urlsafe(32)


def token_hash(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def check_name(name: str) -> None:
    if not _NAME.fullmatch(name):
        raise InputError(f"{name!r}: a name is up to {MAX_NAME} letters, digits and . _ - @")


class Admins:
    def __init__(self, database: Database) -> None:
        self._db = database

    def all(self) -> list[Admin]:
        rows = self._db.run("SELECT name, last_login FROM admins ORDER BY name")
        return list(map(Admin._make, rows))

    def add(self, name: str, password: str) -> bool:
        """Returns whether the admin is new. If not, their password is replaced."""
        check_name(name)
        if not MIN_PASSWORD <= len(password) <= MAX_PASSWORD:
            raise InputError(f"a password has from {MIN_PASSWORD} to {MAX_PASSWORD} characters")
        salt = new_token()
        row = (name, salt, _key(password, salt))
        with self._db.writing():
            existed = self._erase(name)
            self._db.run("INSERT INTO admins VALUES (?, ?, ?, NULL, NULL)", *row)
        return not existed

    def remove(self, name: str) -> None:
        check_name(name)
        with self._db.writing():
            if not self._erase(name):
                raise InputError(f"{name}: no such admin; `milterd admins list` shows them")

    def log_in(self, name: str, password: str, client: str) -> str | None:
        """The token of a new session, or None for a wrong name or password."""
        name, network = name if _NAME.fullmatch(name) else "", _network_of(client)
        self._count_attempt(name, network)
        rows = self._db.run("SELECT salt, scrypt FROM admins WHERE name = ?", name)
        salt, wanted = rows[0] if rows else ("", "")  # an unknown name takes as long
        if not hmac.compare_digest(_key(password, salt).encode(), wanted.encode()):
            return None
        token, now = new_token(), time.time()
        with self._db.writing():
            if not self._db.run("SELECT 1 FROM admins WHERE name = ? AND scrypt = ?", name, wanted):
                return None  # the password was changed meanwhile
            self._db.run(
                "UPDATE admins SET last_login = ?, last_network = ? WHERE name = ?",
                *(now, network, name),
            )
            self._db.run("DELETE FROM login_failures WHERE name = ? AND network = ?", name, network)
            self._db.run("DELETE FROM admin_sessions WHERE expires < ?", now)
            session = (token_hash(token), name, now + SESSION_SECONDS)
            self._db.run("INSERT INTO admin_sessions VALUES (?, ?, ?)", *session)
        return token

    def logged_in(self, token: str) -> str | None:
        """The name of the admin whose session this is."""
        query = "SELECT name FROM admin_sessions WHERE token_hash = ? AND expires > ?"
        name: str | None = self._db.value(query, token_hash(token), time.time())
        return name

    def log_out(self, token: str) -> None:
        self._db.run("DELETE FROM admin_sessions WHERE token_hash = ?", token_hash(token))

    def _count_attempt(self, name: str, network: str) -> None:
        """It counts as a failure until it succeeds, so guesses made in parallel gain nothing."""
        self._refuse_if_throttled(name, network)  # a flood of guesses then takes no write lock
        with self._db.writing():
            self._refuse_if_throttled(name, network)
            now = time.time()
            self._db.run("DELETE FROM login_failures WHERE tried < ?", now - THROTTLE_SECONDS)
            self._db.run("INSERT INTO login_failures VALUES (?, ?, ?)", name, network, now)

    def _refuse_if_throttled(self, name: str, network: str) -> None:
        """Strangers cannot lock an admin out of the address from which they last logged in."""
        recent = "SELECT count(*) FROM login_failures WHERE tried > ? AND"
        since = time.time() - THROTTLE_SECONDS
        is_usual = network == self._db.value("SELECT last_network FROM admins WHERE name = ?", name)
        if self._db.value(f"{recent} network = ?", since, network) >= MAX_CLIENT_FAILURES or (
            not is_usual and self._db.value(f"{recent} name = ?", since, name) >= MAX_NAME_FAILURES
        ):
            raise Throttled("too many wrong passwords")

    def _erase(self, name: str) -> bool:
        existed = bool(self._db.run("SELECT 1 FROM admins WHERE name = ?", name))
        for table in ("admins", "admin_sessions", "login_failures"):
            self._db.run(f"DELETE FROM {table} WHERE name = ?", name)
        return existed


def _key(password: str, salt: str) -> str:
    # A Chinese keyboard may give full-width letters for the same keys.
    typed = unicodedata.normalize("NFKC", password[:MAX_PASSWORD]).encode(errors="replace")
    return hashlib.scrypt(typed, salt=salt.encode(), n=1 << 15, r=8, p=3, maxmem=1 << 26).hex()


def _network_of(client: str) -> str:
    """An IPv6 client has a whole /64 to choose its address from."""
    address = ipaddress.ip_address(client)
    if isinstance(address, ipaddress.IPv4Address):
        return client
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))
