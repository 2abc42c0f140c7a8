-- Schema 1 of the store, in the SQL that SQLite and PostgreSQL share. Later ones are migrations.

-- One row. Every change to a message raises the revision. Serving is NULL for the starter.
CREATE TABLE state (
    schema_version INTEGER NOT NULL,
    revision BIGINT NOT NULL DEFAULT 0,
    stored_bytes BIGINT NOT NULL DEFAULT 0,
    serving TEXT,
    held BOOLEAN NOT NULL DEFAULT FALSE
);

-- The mail is kept whole (zlib), so that a later release can read and sketch it anew.
CREATE TABLE messages (
    digest TEXT PRIMARY KEY,
    size BIGINT NOT NULL,
    sketch BYTEA,
    packed BYTEA NOT NULL
);

-- The reporter is empty for the admin.
CREATE TABLE reports (
    digest TEXT NOT NULL,
    reporter TEXT NOT NULL,
    spam BOOLEAN NOT NULL,
    reported DOUBLE PRECISION NOT NULL,
    revision BIGINT NOT NULL,
    PRIMARY KEY (digest, reporter)
);
CREATE INDEX reports_by_time ON reports (reported);

-- Which message each recent revision touched, so that a daemon reads only what is new.
CREATE TABLE changes (
    revision BIGINT PRIMARY KEY,
    digest TEXT NOT NULL
);

-- The parent was serving when this version was judged. The column seen is the TextSet of its
-- training mail.
CREATE TABLE versions (
    id TEXT PRIMARY KEY,
    number BIGINT NOT NULL UNIQUE,
    parent TEXT,
    summary TEXT NOT NULL,
    seen BYTEA NOT NULL
);

CREATE TABLE version_files (
    id TEXT NOT NULL,
    name TEXT NOT NULL,
    sha256 TEXT NOT NULL,
    content BYTEA NOT NULL,
    PRIMARY KEY (id, name)
);

INSERT INTO state (schema_version) VALUES (1)
