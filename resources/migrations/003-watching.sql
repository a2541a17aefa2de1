-- How busy a cluster was while Slipway watched it. Times are by the cluster's clock; a share is NULL where unknown.
CREATE TABLE load_samples (
    cluster TEXT NOT NULL,
    time INTEGER NOT NULL,
    cpu_share REAL,
    gpu_share REAL,
    waiting_jobs INTEGER NOT NULL,
    PRIMARY KEY (cluster, time)
) WITHOUT ROWID;

-- The user's active jobs at the last look, as a line of id and state for each, to tell what happened since.
CREATE TABLE last_looks (
    cluster TEXT NOT NULL PRIMARY KEY,
    time INTEGER NOT NULL,
    active_jobs TEXT
);
