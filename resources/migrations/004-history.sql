-- The jobs of one cluster, or of one imported file. Accounting has been read whole between the two times.
CREATE TABLE histories (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    source TEXT NOT NULL UNIQUE,
    title TEXT,
    synced_from INTEGER,
    synced_until INTEGER,
    file_stamp TEXT
);

-- A run is named by its id and its submit time, which the scheduler sets anew when it requeues a job.
-- Memory is for the whole job. The details are what only one job's view needs: see src/store/PastJobs.cpp.
CREATE TABLE past_jobs (
    history INTEGER NOT NULL,
    submitted INTEGER NOT NULL,
    job_id TEXT NOT NULL,
    name TEXT,
    user TEXT,
    account TEXT,
    partition TEXT,
    state TEXT NOT NULL,
    flags INTEGER NOT NULL,
    started INTEGER,
    runtime_s INTEGER,
    time_limit_s INTEGER,
    cpu_time_s INTEGER,
    nodes INTEGER,
    cpus INTEGER,
    gpus INTEGER,
    requested_mib INTEGER,
    peak_mib INTEGER,
    details BLOB,
    PRIMARY KEY (history, submitted, job_id)
) WITHOUT ROWID;

CREATE TABLE memory_samples (
    history INTEGER NOT NULL,
    submitted INTEGER NOT NULL,
    job_id TEXT NOT NULL,
    time INTEGER NOT NULL,
    resident_mib INTEGER,
    virtual_mib INTEGER,
    PRIMARY KEY (history, submitted, job_id, time)
) WITHOUT ROWID;
