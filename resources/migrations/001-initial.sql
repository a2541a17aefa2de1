-- No column may ever hold a password, a passphrase, a key or the text of a job script.

CREATE TABLE connections (
    name TEXT NOT NULL PRIMARY KEY COLLATE NOCASE,
    host TEXT NOT NULL,
    port INTEGER NOT NULL,
    user TEXT NOT NULL,
    uses_password INTEGER NOT NULL,
    identity_file TEXT,
    known_hosts_file TEXT,
    poll_interval_s INTEGER NOT NULL,
    poll_floor_s INTEGER NOT NULL
);

-- A row is written before a job is sent and deleted once its fate is known, so a crash leaves the tag to look for.
CREATE TABLE unconfirmed_submissions (
    tag TEXT NOT NULL PRIMARY KEY,
    cluster TEXT NOT NULL,
    job_name TEXT,
    sent_at INTEGER NOT NULL
);

-- The state is JSON with a version of its own. The revision counts writes, so that a reader sees when it is behind.
CREATE TABLE simulations (
    cluster TEXT NOT NULL PRIMARY KEY,
    revision INTEGER NOT NULL,
    state BLOB NOT NULL
);
